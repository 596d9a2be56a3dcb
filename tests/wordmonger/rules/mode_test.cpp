#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

State in_mode(Mode mode, State state, int level = 1) {
    state.mode = mode;
    state.level = level;
    return state;
}

TEST(Relaxed, BringsNoHazardWhateverIsDoneAndHoweverLong) {
    Scene scene{in_mode(Mode::Relaxed, crowded_state_with({"catcatc", "catcatc", "catcatc", "catcatc"}), 4),
                {}};
    scene.lexicon.add("cat", 10);
    scene.set_level_age(seconds(30));
    Events all;
    const auto keep = [&] { all.insert(all.end(), scene.events.begin(), scene.events.end()); };
    for (int turn = 0; turn < 40; ++turn) {
        scene.play(SlideTile{{0, 6}, {1, 6}});
        keep();
        scene.play(turn % 8 == 7 ? SubmitWord{{0, 3}, {2, 3}} : SubmitWord{{0, 6}, {2, 6}});
        keep();
        scene.wait(seconds(10));
        keep();
    }
    EXPECT_EQ(only<WordAccepted>(all).size(), 4U);
    EXPECT_TRUE(only<BombLit>(all).empty());
    EXPECT_TRUE(only<TileLocked>(all).empty());
    EXPECT_TRUE(only<RocketFired>(all).empty());
    EXPECT_TRUE(only<BirdArrived>(all).empty());
}

TEST(Relaxed, HasNoRushAndEndsALevelOnRequestAtTwentyTilesButNotAtTwentyOne) {
    Scene scene{in_mode(Mode::Relaxed, state_with({"catxxxx", "xxxxxxx", "xxxxxxx"})), {"cat"}};
    scene.play(EndLevel{});
    EXPECT_EQ(scene.state.level, 1);

    scene.state.board[{6, 4}].reset();
    scene.wait(seconds(60));
    EXPECT_FALSE(scene.saw<RushStarted>());
    scene.play(EndLevel{});
    EXPECT_EQ(scene.first<LevelEnded>().reason, LevelEnd::Chosen);
    EXPECT_EQ(scene.state.level, 2);
}

TEST(Modes, OnlyARelaxedLevelCanBeEndedOnRequest) {
    for (const Mode mode : {Mode::Classic, Mode::Daily}) {
        Scene scene{in_mode(mode, state_with({"cat"})), {"cat"}};
        scene.play(EndLevel{});
        EXPECT_TRUE(scene.events.empty());
    }
}

TEST(Modes, TheDailyBoardEndsAfterThreeLevelsAndARelaxedRunAfterFive) {
    for (const auto& [mode, last] : {std::pair(Mode::Daily, 3), std::pair(Mode::Relaxed, 5)}) {
        for (const int level : {last - 1, last}) {
            Scene scene{in_mode(mode, state_with({}), level), {}};
            scene.set_level_age(seconds(15));
            scene.wait(1);
            EXPECT_EQ(scene.state.over, level == last);
            EXPECT_EQ(scene.saw<RunOver>(), level == last);
            EXPECT_EQ(scene.state.run.points, 1000);
            EXPECT_FALSE(scene.state.exploded());
        }
    }
}

}  // namespace
}  // namespace parlor::wordmonger
