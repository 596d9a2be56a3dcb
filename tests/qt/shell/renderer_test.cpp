#include "qt/host/renderer.hpp"

#include <gtest/gtest.h>

#include "support/temporary_folder.hpp"

namespace parlor::qt {
namespace {

bool is_graphics_processor(const std::string& device) {
    const testing::TemporaryFolder devices;
    std::filesystem::create_directories((devices.path() / device).parent_path());
    testing::write_file(devices.path() / device, "");
    return has_graphics_processor(QString::fromStdString(devices.path().string()));
}

TEST(Renderer, OnlyADeviceThatCanDrawCountsAsAGraphicsProcessor) {
    EXPECT_TRUE(is_graphics_processor("dri/renderD128"));
    EXPECT_TRUE(is_graphics_processor("nvidiactl"));
    EXPECT_FALSE(is_graphics_processor("dri/card0"));
    EXPECT_FALSE(is_graphics_processor("null"));
}

}  // namespace
}  // namespace parlor::qt
