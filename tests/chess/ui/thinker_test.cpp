#include "chess/play/thinker.hpp"

#include <future>
#include <latch>

#include <gtest/gtest.h>

namespace parlor::chess::test {
namespace {

/// The depth tells one job's answer from another's.
SearchResult answer_numbered(int number) {
    SearchResult result;
    result.depth = number;
    return result;
}

Thinker::Job quick_job(int number) {
    return [number](const std::atomic<bool>& /*stop*/) { return answer_numbered(number); };
}

Thinker::Job job_until_stopped(std::latch& started) {
    return [&started](const std::atomic<bool>& stop) {
        started.count_down();
        while (!stop) {
            std::this_thread::yield();
        }
        return answer_numbered(-1);
    };
}

int awaited_answer(Thinker& thinker) {
    std::optional<Thinker::Answer> answer;
    while (!(answer = thinker.take())) {
        std::this_thread::yield();
    }
    return answer->value().depth;
}

TEST(Thinker, ANewRequestStopsTheOldOneAndDropsItsAnswer) {
    std::latch started(1);
    std::promise<void> answered;
    Thinker thinker([&] { answered.set_value(); });
    thinker.ask(job_until_stopped(started));
    started.wait();
    thinker.ask(quick_job(2));
    answered.get_future().wait();
    EXPECT_EQ(thinker.take().value()->depth, 2);
    EXPECT_FALSE(thinker.take());
}

TEST(Thinker, CancellingDropsAnAnswerThatWasNotYetTaken) {
    std::latch answered(1);
    Thinker thinker([&] { answered.count_down(); });
    thinker.ask(quick_job(1));
    answered.wait();
    thinker.cancel();
    EXPECT_FALSE(thinker.take());
}

TEST(Thinker, ClosingStopsTheSearchWithoutAnAnswer) {
    std::latch started(1);
    int answers = 0;
    {
        Thinker thinker([&] { ++answers; });
        thinker.ask(job_until_stopped(started));
        started.wait();
    }
    EXPECT_EQ(answers, 0);
}

TEST(Thinker, InABurstOfRequestsOnlyTheLatestIsAnswered) {
    Thinker thinker([] {});
    for (int number = 1; number <= 600; ++number) {
        thinker.ask(quick_job(number));
        if (number % 3 == 0) {
            thinker.cancel();
            ASSERT_FALSE(thinker.take());
        } else if (number % 5 == 0) {
            ASSERT_EQ(awaited_answer(thinker), number);
        }
    }
}

}  // namespace
}  // namespace parlor::chess::test
