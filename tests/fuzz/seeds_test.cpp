#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include <gtest/gtest.h>

#include "fuzz/targets.hpp"

namespace parlor::fuzz {
namespace {

std::filesystem::path fuzz_folder(std::string_view name) {
    return std::filesystem::path(PARLOR_FUZZ_DIR) / name;
}

std::string bytes_of(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
}

// A seed that a change of format has left behind would keep the fuzzer at its reader's door.
TEST(FuzzTargets, AcceptTheirSeeds) {
    for (const Target& target : targets) {
        for (const auto& file : std::filesystem::directory_iterator(fuzz_folder("seeds") / target.name)) {
            SCOPED_TRACE(file.path());
            EXPECT_TRUE(target.run(bytes_of(file)));
        }
    }
}

TEST(FuzzTargets, KeepTheirPromisesOnPastFindings) {
    for (const auto& file : std::filesystem::directory_iterator(fuzz_folder("findings"))) {
        for (const Target& target : targets) {
            EXPECT_NO_THROW(target.run(bytes_of(file))) << file.path() << " through " << target.name;
        }
    }
}

}  // namespace
}  // namespace parlor::fuzz
