#include <gtest/gtest.h>

#include "wordmonger/play/players/simulation.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

using namespace std::chrono_literals;

/// Watches a classic run of two levels, with a move twice a second.
class Playback : public ::testing::Test {
protected:
    Playback() {
        app.press("replays");
        app.press("classicWatch");
    }

    RunView run() const { return app.view<PlaybackView>().run; }

    const Replay replay = simulate_run(PlayerKind::Swiper, 4, english_lexicon()).value().replay;
    WordMongerDriver app{
        storage::Entries{{mode_key(last_replay_collection, Mode::Classic), encode_replay(replay)}}};
};

TEST_F(Playback, GoesAtTheChosenSpeedAndIsSilentWhenSpedUp) {
    app.pass(2s);
    EXPECT_EQ(run().header.clock, "0:02");
    EXPECT_TRUE(app.heard("reject"));
    app.press("speed16");
    app.pass(1s);
    EXPECT_EQ(run().header.clock, "0:18");
    app.effects.clear();
    app.pass(1s);
    EXPECT_TRUE(app.played<ui::Cue>().empty());
}

TEST_F(Playback, IgnoresInputAndPausesWithTheBoardInSight) {
    app.pass(1s);
    const RunView before = run();
    app.choose("board", 0);
    app.swipe({0, 0}, {1, 0});
    EXPECT_EQ(run(), before);
    app.lose_focus();
    app.pass(10s);
    EXPECT_EQ(app.control("playOrPause").label, "resume");
    EXPECT_EQ(run().header.clock, "0:01");
    EXPECT_EQ(run().board.tiles, before.board.tiles);
}

TEST_F(Playback, ReachesTheScoreRecordsNothingAndCanBeWatchedAgain) {
    const storage::Entries before = app.host.stored;
    app.press("speed16");
    app.pass(tick_time * replay.ticks);
    EXPECT_EQ(run().header.points, replay.points);
    EXPECT_NE(run().header.level, "level 1");
    EXPECT_EQ(app.view<PlaybackView>().played_share, 1);
    EXPECT_EQ(app.control("playOrPause").label, "watch again");

    app.press("playOrPause");
    app.pass(1s);
    EXPECT_EQ(run().header.clock, "0:16");
    app.restart();
    EXPECT_EQ(app.host.stored, before);
}

}  // namespace
}  // namespace parlor::wordmonger
