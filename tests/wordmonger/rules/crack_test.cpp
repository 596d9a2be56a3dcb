#include "wordmonger/rules/hazards/crack.hpp"

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

State cracked_state(const Rows& rows, Cell cell) {
    State state = state_with(rows);
    state.board[cell]->condition = Condition::Cracked;
    return state;
}

TEST(CrackedTile, PlaysNormallyInAWord) {
    Scene scene{cracked_state({"cat"}, {0, 6}), {"cat"}};
    scene.play(SubmitWord{{0, 6}, {2, 6}});
    EXPECT_EQ(scene.state.run.points, 10);
    EXPECT_FALSE(scene.saw<TileBroke>());
}

TEST(CrackedTile, BreaksForNoPointsWhenCarried) {
    Scene scene{cracked_state({"..x", "abc"}, {0, 6}), {}};
    scene.play(SlideTile{{0, 6}, {2, 6}});
    EXPECT_EQ(scene.first<TileBroke>(),
              (TileBroke{{{2, 'a', Condition::Cracked}, {2, 6}}, BreakCause::Slid}));
    EXPECT_EQ(rows_of(scene.state.board), Rows{"bcx"});
    EXPECT_EQ(scene.state.run.points, 0);
    EXPECT_EQ(scene.state.this_level.tiles_broken, 1);
}

TEST(CrackedTile, BreaksWhenPassed) {
    Scene scene{cracked_state({"abc"}, {1, 6}), {}};
    scene.play(SlideTile{{0, 6}, {2, 6}});
    EXPECT_EQ(rows_of(scene.state.board), Rows{".ca"});
}

TEST(CrackedTile, SurvivesAFall) {
    Scene scene{cracked_state({"x", "cats"}, {0, 5}), {"cats"}};
    scene.play(SubmitWord{{0, 6}, {3, 6}});
    EXPECT_TRUE(scene.state.board.has_tile({0, 6}, Condition::Cracked));
}

TEST(CrackedTile, BreaksUnderASecondEgg) {
    Scene scene{cracked_state({"X", "a"}, {0, 6}), {}};
    scene.state.bird = Bird{0, 0};
    scene.wait(seconds(2));
    EXPECT_EQ(scene.first<EggLaid>().target, scene.first<TileBroke>().tile);
    EXPECT_EQ(scene.first<TileBroke>().cause, BreakCause::SecondEgg);
    EXPECT_EQ(rows_of(scene.state.board), Rows{"X"});
}

TEST(CrackedTile, NeverBecomesABomb) {
    Scene scene{crowded_state_with({"CaT"}), {"cat"}};
    scene.state.board[{1, 3}]->condition = Condition::Cracked;
    scene.state.level = 40;
    scene.wait(seconds(30));
    EXPECT_FALSE(scene.saw<BombLit>());
}

TEST(CrackedTile, ThatABombNeedsTakesTheBombWithItWhenItBreaks) {
    Scene scene{cracked_state({"ct.a"}, {3, 6}), {"cat"}};
    scene.state.board[{0, 6}]->condition = Condition::Bomb;
    scene.play(SlideTile{{3, 6}, {1, 6}});
    scene.wait(1);
    EXPECT_TRUE(scene.saw<BombFizzled>());
}

}  // namespace
}  // namespace parlor::wordmonger
