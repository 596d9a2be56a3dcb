#include <gtest/gtest.h>

#include "wordmonger/play/session.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

using namespace std::chrono_literals;

Uptime time_to_next_wake(const WordMongerDriver& app) {
    return app.host.alarm.value() - app.host.elapsed;
}

TEST(RunTime, StandsStillWhilePausedAndAsksForNoWake) {
    WordMongerDriver app(almost_quartz());
    app.pass(2s);
    app.press("pause");
    EXPECT_EQ(app.host.alarm, std::nullopt);
    app.pass(60s);
    app.press("resume");
    app.pass(1s);
    EXPECT_EQ(app.run().header.clock, "0:03");
}

TEST(RunTime, PassesInBatchesAtRestAndTickByTickUnderAGesture) {
    WordMongerDriver app(almost_quartz());
    EXPECT_EQ(time_to_next_wake(app), 200ms);
    app.point(input::PointerPhase::Down, {0, 0});
    EXPECT_EQ(time_to_next_wake(app), 20ms);
    app.point(input::PointerPhase::Cancel, {0, 0});
    EXPECT_EQ(time_to_next_wake(app), 200ms);
}

TEST(RunTime, InputFirstMakesUpTheTicksThatWereWaiting) {
    WordMongerDriver app(almost_quartz());
    app.pass(110ms);
    app.swipe({0, 3}, {1, 3});
    EXPECT_EQ(app.saved().run.ticks, 5);
}

TEST(RunTime, AStallCostsOnlyAFewTicks) {
    WordMongerDriver app(with_bomb(almost_quartz(), {4, 5}));
    app.host.elapsed += 5min;
    app.send(Wake{});
    EXPECT_EQ(app.pause_and_look().run.ticks, most_catch_up_ticks);
}

TEST(RunTime, APowerCutLosesAtMostThreeSeconds) {
    WordMongerDriver app(almost_quartz());
    app.pass(10s);
    app.crash_and_restart();
    EXPECT_GE(app.saved().run.ticks, seconds(7));
}

TEST(RunTime, FusesAndTheChickenChangeTheViewOnlyOnceASecond) {
    State state = with_bomb(almost_quartz(), {4, 5});
    state.bird = Bird{};
    WordMongerDriver app(state);
    app.pass(1s);
    const RunView before = app.run();
    app.pass(980ms);
    EXPECT_EQ(app.run(), before);
    app.pass(20ms);
    const ChickenView was = before.board.chicken.value();
    const ChickenView is = app.run().board.chicken.value();
    EXPECT_GT(is.place, was.place);
    EXPECT_EQ(is.milliseconds_left, was.milliseconds_left - 1000);
    app.press("pause");
    EXPECT_EQ(app.run().board.chicken.value().milliseconds_left, 0);
}

}  // namespace
}  // namespace parlor::wordmonger
