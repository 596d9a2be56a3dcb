#include <stdexcept>

#include <gtest/gtest.h>

#include "screens/services.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;

struct Half {
    int value = 0;

    PARLOR_FIELDS(Half, value)
};

struct HalveRequest {
    using Reply = Half;
    using Progress = Half;

    int value = 0;

    PARLOR_FIELDS(HalveRequest, value)
};

Half run_job(const HalveRequest& request, const JobContext& context) {
    context.report(Half{-1});
    if (request.value % 2 != 0) {
        throw std::runtime_error("it is odd");
    }
    return {request.value / 2};
}

class JobsTest : public ::testing::Test, public Services {
protected:
    JobsTest() { host.job_table.add<HalveRequest>(); }

    void halve(ui::JobSlot& slot, int value) {
        slot.start(
            HalveRequest{value}, [this](Half half) { log += "reply " + std::to_string(half.value) + ";"; },
            [this](const std::string& cause) { log += cause + ";"; }, [this](Half) { log += "progress;"; });
    }

    void deliver() {
        for (const Action& answer : std::exchange(host.answers, {})) {
            jobs.deliver(std::get<JobEvent>(answer));
        }
    }

    std::string log;
};

TEST_F(JobsTest, ANewerRequestCancelsTheOlderAndALateReplyIsDropped) {
    ui::JobSlot slot(jobs);
    halve(slot, 2);
    host.run_job();
    halve(slot, 4);
    halve(slot, 6);
    ASSERT_EQ(host.jobs.size(), 1U);
    host.run_job();
    deliver();
    EXPECT_EQ(log, "progress;reply 3;");
    EXPECT_FALSE(slot.running());
}

TEST_F(JobsTest, AJobThatThrowsComesBackAsAFailure) {
    ui::JobSlot slot(jobs);
    halve(slot, 3);
    host.run_job();
    deliver();
    EXPECT_EQ(log, "progress;it is odd;");
}

TEST_F(JobsTest, AJobThatTheHostLacksFails) {
    host.job_table = {};
    ui::JobSlot slot(jobs);
    halve(slot, 2);
    host.run_job();
    deliver();
    EXPECT_EQ(log, "this platform cannot run a HalveRequest;");
}

TEST_F(JobsTest, NothingReachesASlotThatHasGone) {
    {
        ui::JobSlot slot(jobs);
        halve(slot, 2);
        host.run_job();
    }
    deliver();
    EXPECT_EQ(log, "");
}

TEST(Timers, RunInOrderOfTimeAndNotOnceCancelled) {
    Services services;
    std::string log;
    ui::Timer late(services.timers);
    ui::Timer early(services.timers);
    ui::Timer cancelled(services.timers);
    late.start(30ms, [&] { log += "late;"; });
    cancelled.start(20ms, [&] { log += "cancelled;"; });
    early.start(10ms, [&] {
        log += "early;";
        cancelled.stop();
        early.start(0ms, [&] { log += "again;"; });
    });
    EXPECT_EQ(services.timers.next_due(), 10ms);
    services.host.elapsed = 30ms;
    services.timers.run_due();
    EXPECT_EQ(log, "early;late;");
    services.timers.run_due();
    EXPECT_EQ(log, "early;late;again;");
    EXPECT_EQ(services.timers.next_due(), std::nullopt);
}

}  // namespace
}  // namespace parlor::testing
