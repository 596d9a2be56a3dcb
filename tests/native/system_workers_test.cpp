#include "native/threads/system_workers.hpp"

#include <array>
#include <atomic>
#include <latch>
#include <set>
#include <stdexcept>
#include <thread>

#include <gtest/gtest.h>

namespace parlor {
namespace {

TEST(SystemWorkers, RunAllAtOnceWithWorkerZeroOnTheCallingThread) {
    std::array<std::thread::id, 4> threads;
    std::latch all_started(threads.size());
    system_workers().run(threads.size(), [&](int worker) {
        threads.at(worker) = std::this_thread::get_id();
        all_started.arrive_and_wait();
    });
    EXPECT_EQ(threads[0], std::this_thread::get_id());
    EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), threads.size());
}

TEST(SystemWorkers, PassOnAnExceptionOnceTheOthersHaveEnded) {
    for (const int thrower : {0, 1, 2}) {
        std::atomic<int> ended = 0;
        const auto work = [&](int worker) {
            if (worker == thrower) {
                throw std::runtime_error("failed");
            }
            ++ended;
        };
        EXPECT_THROW(system_workers().run(3, work), std::runtime_error);
        EXPECT_EQ(ended, 2);
    }
}

}  // namespace
}  // namespace parlor
