#include "wordmonger/rules/hazards/bomb.hpp"

#include <cstdint>
#include <functional>

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

/// How many of 400 seeds light a bomb when a common word is played on a level 20 s old, after `arrange`.
int bombs_from_word(const std::function<void(Scene&)>& arrange) {
    int bombs = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Scene scene{crowded_state_with({"thetax"}), {"tax"}};
        scene.lexicon.add("the", 14);
        scene.state.rolls = Random::stream(seed, 0);
        scene.set_level_age(seconds(20));
        arrange(scene);
        scene.play(SubmitWord{{0, 3}, {2, 3}});
        bombs += scene.saw<BombLit>() && scene.first<BombLit>().cause == BombCause::CommonWord ? 1 : 0;
    }
    return bombs;
}

void plant_bombs(Scene& scene, int count, int row = 6) {
    for (int column = 0; column < count; ++column) {
        scene.state.board[{column, row}]->condition = Condition::Bomb;
    }
}

TEST(Bomb, WarnsAfterEighteenSecondsAndEndsTheRunAtThirty) {
    Scene scene{crowded_state_with({"cat"}), {"cat"}};
    plant_bombs(scene, 1, 3);
    scene.wait(seconds(18) - 1);
    EXPECT_FALSE(scene.saw<BombWarning>());
    scene.wait(1);
    EXPECT_EQ(scene.first<BombWarning>().bomb.cell, (Cell{0, 3}));
    scene.wait(seconds(12) - 1);
    EXPECT_TRUE(scene.events.empty());
    scene.wait(1);
    EXPECT_TRUE(scene.saw<BombExploded>());
    EXPECT_TRUE(scene.saw<RunOver>());

    const State over = scene.state;
    scene.play(SubmitWord{{0, 3}, {2, 3}});
    scene.wait(1);
    EXPECT_EQ(scene.state, over);
}

TEST(Bomb, IsDefusedByAWordOnItsLastTick) {
    Scene scene{crowded_state_with({"cat"}), {"cat"}};
    plant_bombs(scene, 2, 3);
    scene.wait(seconds(30) - 1);
    const Outcome outcome =
        step(scene.state, std::vector<Command>{SubmitWord{{0, 3}, {2, 3}}}, scene.lexicon);
    EXPECT_EQ(only<BombDefused>(outcome.events).size(), 2U);
    EXPECT_EQ(outcome.state.run.bombs_defused, 2);
    EXPECT_FALSE(outcome.state.over);
}

TEST(Bomb, IsPutOutByALevelThatEndsOnItsLastTick) {
    Scene scene{state_with({"cat"}), {"cat"}};
    scene.wait(seconds(15));
    plant_bombs(scene, 1);
    scene.wait(seconds(30));
    EXPECT_EQ(scene.state.level, 2);
    EXPECT_FALSE(scene.state.over);
}

TEST(Bomb, FizzlesWhenItsLastWordIsGone) {
    Scene scene{crowded_state_with({"ctax"}), {"cat", "tax"}};
    plant_bombs(scene, 1, 3);
    scene.wait(5);
    scene.play(SubmitWord{{1, 3}, {3, 3}});
    scene.wait(1);
    EXPECT_EQ(scene.first<BombFizzled>().bomb.tile, (Tile{1, 'c'}));
}

TEST(Bomb, NeedsAWordOfSizeFiftyOrLess) {
    for (const int size : {50, 55}) {
        Scene scene{crowded_state_with({"cat"}), {}};
        scene.lexicon.add("cat", 20, size);
        plant_bombs(scene, 1, 3);
        scene.wait(1);
        EXPECT_EQ(scene.saw<BombFizzled>(), size == 55);
    }
}

TEST(Bomb, FollowsACommonWordAtTheLevelsChance) {
    EXPECT_NEAR(bombs_from_word([](Scene&) {}), 4 * bomb_chance_percent(1, latest_tuning), 30);
    EXPECT_NEAR(bombs_from_word([](Scene& scene) { scene.state.level = 40; }),
                4 * latest_tuning.bomb_most_percent, 30);
    EXPECT_EQ(bomb_chance_percent(2, latest_tuning) - bomb_chance_percent(1, latest_tuning),
              latest_tuning.bomb_percent_per_level);
}

TEST(Bomb, NeverFollowsAWordWhoseQualityRoundsToTwo) {
    EXPECT_EQ(bombs_from_word([](Scene& scene) { scene.lexicon.add("the", 15); }), 0);
}

TEST(Bomb, NeverFollowsAWordThatDefuses) {
    EXPECT_EQ(bombs_from_word([](Scene& scene) { plant_bombs(scene, 1, 3); }), 0);
}

TEST(Bomb, IsNotLitInTheFirstTwentySecondsOrInRush) {
    EXPECT_EQ(bombs_from_word([](Scene& scene) { scene.set_level_age(seconds(20) - 1); }), 0);
    EXPECT_EQ(bombs_from_word([](Scene& scene) { scene.state.rush_ticks_left = 10; }), 0);
}

TEST(Bomb, MayBeTheFourthButNotTheFifth) {
    EXPECT_GT(bombs_from_word([](Scene& scene) { plant_bombs(scene, 3); }), 0);
    EXPECT_EQ(bombs_from_word([](Scene& scene) { plant_bombs(scene, 4); }), 0);
}

TEST(Bomb, ComesByTimerFromLevelTwoOnAnUnlockedTileThatAWordCanReach) {
    Scene scene{crowded_state_with({"CaT"}), {"cat"}};
    scene.wait(latest_tuning.bomb_timer_first_ticks + 1);
    EXPECT_FALSE(scene.saw<BombLit>());
    scene.state.level = 2;
    scene.wait(latest_tuning.bomb_timer_first_ticks - 1);
    EXPECT_FALSE(scene.saw<BombLit>());
    scene.wait(1);
    EXPECT_EQ(scene.first<BombLit>(), (BombLit{{{2, 'a', Condition::Bomb}, {1, 3}}, BombCause::Timer}));
}

TEST(Bomb, ThatIsDueWaitsOutTheGrace) {
    Scene scene{crowded_state_with({"cat"}), {"cat"}};
    scene.state.level = 2;
    scene.state.bomb_timer_ticks = latest_tuning.bomb_timer_first_ticks;
    scene.wait(seconds(20) - 1);
    EXPECT_FALSE(scene.saw<BombLit>());
    scene.wait(1);
    EXPECT_TRUE(scene.saw<BombLit>());
}

TEST(Bomb, TimerShortensEachLevelButNeverToNothing) {
    EXPECT_EQ(
        bomb_timer_interval_ticks(3, latest_tuning),
        bomb_timer_interval_ticks(2, latest_tuning) * (100 - latest_tuning.bomb_timer_sooner_percent) / 100);
    EXPECT_GT(bomb_timer_interval_ticks(500, latest_tuning), 0);
}

}  // namespace
}  // namespace parlor::wordmonger
