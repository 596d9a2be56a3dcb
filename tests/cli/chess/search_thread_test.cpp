#include "cli/chess/search_thread.hpp"

#include <sstream>

#include <gtest/gtest.h>

namespace parlor::chess::test {
namespace {

std::string endless_job(const std::atomic<bool>& stop) {
    while (!stop) {
        std::this_thread::yield();
    }
    return "stopped";
}

struct SearchThreadTest : testing::Test {
    std::ostringstream text;
    LineWriter out{text};
    SearchThread thread{out};
};

TEST_F(SearchThreadTest, StopEndsARunningJob) {
    thread.start(endless_job, false);
    thread.stop();
    EXPECT_EQ(text.str(), "stopped\n");
}

TEST_F(SearchThreadTest, AReleasedJobIsStoppedWhenItsTimeIsUp) {
    thread.start(endless_job, true);
    thread.release(std::chrono::milliseconds(1));
    thread.finish();
    EXPECT_EQ(text.str(), "stopped\n");
}

TEST_F(SearchThreadTest, AHeldAnswerWaitsToBeReleased) {
    thread.start([](const std::atomic<bool>& /*stop*/) { return "answer"; }, true);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    out.write("meanwhile");
    thread.release(std::nullopt);
    thread.finish();
    EXPECT_EQ(text.str(), "meanwhile\nanswer\n");
}

}  // namespace
}  // namespace parlor::chess::test
