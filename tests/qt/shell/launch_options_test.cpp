#include "qt/host/launch_options.hpp"

#include <gmock/gmock.h>

#include "base/exit_status.hpp"

namespace parlor::qt {
namespace {

Result<LaunchOptions, int> parse(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "parlor");
    return parse_launch_options(static_cast<int>(arguments.size()), arguments.data());
}

std::string complaint_about(const std::vector<const char*>& arguments) {
    ::testing::internal::CaptureStderr();
    const auto options = parse(arguments);
    EXPECT_TRUE(!options && options.error() == exit_bad_usage);
    return ::testing::internal::GetCapturedStderr();
}

TEST(LaunchOptions, ReadsEveryFlag) {
    const auto options = parse(
        {"--game", "chess", "--data-dir", "here", "--seed", "18446744073709551615", "--size", "272x480"});
    ASSERT_TRUE(options);
    EXPECT_EQ(options->launch.game, "chess");
    EXPECT_EQ(options->data_folder, "here");
    EXPECT_EQ(options->launch.seed, UINT64_MAX);
    EXPECT_EQ(options->size, QSize(272, 480));
}

TEST(LaunchOptions, NamesWhatIsWrong) {
    using ::testing::HasSubstr;
    EXPECT_THAT(complaint_about({"--game", "go"}), HasSubstr("wordmonger"));
    EXPECT_THAT(complaint_about({"--size", "big"}), HasSubstr("390x780"));
    EXPECT_THAT(complaint_about({"--size", "10x10"}), HasSubstr("272"));
    EXPECT_THAT(complaint_about({"--seed", "-1"}), HasSubstr("whole number"));
    EXPECT_THAT(complaint_about({"--lang", "de"}), HasSubstr("en,es,fr"));
    EXPECT_THAT(complaint_about({"--sound"}), HasSubstr("--sound"));
}

}  // namespace
}  // namespace parlor::qt
