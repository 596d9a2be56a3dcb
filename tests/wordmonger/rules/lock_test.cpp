#include "wordmonger/rules/hazards/lock.hpp"

#include <cstdint>
#include <functional>

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

/// How many of 1000 seeds lock a tile when the first `length` letters of "cats" are played.
int locks_from_word(int length, const std::function<void(Board&)>& arrange = [](Board&) {}) {
    int locks = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        Scene scene{crowded_state_with({"cats"}), {"cat", "cats"}};
        scene.state.rolls = Random::stream(seed, 0);
        arrange(scene.state.board);
        scene.play(SubmitWord{{0, 3}, {length - 1, 3}});
        locks += scene.saw<TileLocked>() && scene.first<TileLocked>().cause == LockCause::ShortWord ? 1 : 0;
    }
    return locks;
}

/// Returns how many tiles that locked.
int refuse_words(Scene& scene, int count) {
    int locks = 0;
    for (int word = 0; word < count; ++word) {
        scene.play(SubmitWord{{0, 6}, {2, 6}});
        locks += scene.saw<TileLocked>() ? 1 : 0;
    }
    return locks;
}

TEST(Lock, FollowsAThreeLetterWordAtItsChanceAndNeverALongerOne) {
    EXPECT_NEAR(locks_from_word(3), 10 * latest_tuning.lock_percent, 45);
    EXPECT_EQ(locks_from_word(4), 0);
}

TEST(Lock, NeverFollowsAWordThatDefuses) {
    EXPECT_EQ(locks_from_word(3, [](Board& board) { board[{0, 3}]->condition = Condition::Bomb; }), 0);
}

TEST(Lock, FollowsEveryThirdRefusalInARow) {
    Scene scene{crowded_state_with({}), {}};
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(refuse_words(scene, latest_tuning.lock_refusals - 1), 0);
        EXPECT_EQ(refuse_words(scene, 1), 1);
        EXPECT_EQ(scene.first<TileLocked>().cause, LockCause::Refusals);
        EXPECT_TRUE(scene.state.board.has_tile(scene.first<TileLocked>().tile.cell, Condition::Locked));
    }
}

TEST(Lock, ForgetsRefusalsAfterAnAcceptedWord) {
    Scene scene{crowded_state_with({"cats"}), {"cats"}};
    refuse_words(scene, latest_tuning.lock_refusals - 1);
    scene.play(SubmitWord{{0, 3}, {3, 3}});
    EXPECT_EQ(refuse_words(scene, latest_tuning.lock_refusals - 1), 0);
}

TEST(Lock, StopsAtTheLimit) {
    Scene scene{crowded_state_with({}), {}};
    EXPECT_EQ(refuse_words(scene, 60), latest_tuning.most_locks);
}

TEST(Lock, NeverTakesABombOrACrackedTile) {
    Scene scene{state_with({"xyz"}), {}};
    scene.state.board[{0, 6}]->condition = Condition::Bomb;
    scene.state.board[{1, 6}]->condition = Condition::Cracked;
    EXPECT_EQ(refuse_words(scene, 30), 1);
    EXPECT_EQ(rows_of(scene.state.board), Rows{"xyZ"});
}

TEST(Lock, DoesNotComeInRush) {
    Scene scene{state_with({"xyz"}), {}};
    scene.state.rush_ticks_left = 10;
    EXPECT_EQ(refuse_words(scene, 30), 0);
}

TEST(Lock, ThatCutsABombOffMakesItFizzleOnTheNextTick) {
    Scene scene{state_with({"tca"}), {"cat"}};
    scene.state.board[{0, 6}]->condition = Condition::Bomb;
    scene.wait(1);
    EXPECT_FALSE(scene.saw<BombFizzled>());
    refuse_words(scene, latest_tuning.lock_refusals);
    scene.wait(1);
    EXPECT_TRUE(scene.saw<BombFizzled>());
}

}  // namespace
}  // namespace parlor::wordmonger
