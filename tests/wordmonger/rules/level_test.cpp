#include "wordmonger/rules/level.hpp"

#include <string>

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

TEST(Level, CannotEndBeforeFifteenSeconds) {
    Scene scene{state_with({}), {}};
    scene.wait(seconds(15) - 1);
    EXPECT_EQ(scene.state.level, 1);
    scene.wait(1);
    EXPECT_EQ(scene.state.level, 2);
}

TEST(Level, PaysAThousandForAnEmptyBoardAndDealsAfresh) {
    Scene scene{state_with({"cat"}), {"cat"}};
    scene.set_level_age(seconds(16));
    scene.play(SubmitWord{{0, 6}, {2, 6}});
    scene.wait(1);
    EXPECT_EQ(scene.first<LevelEnded>().reason, LevelEnd::Cleared);
    EXPECT_EQ(scene.first<LevelEnded>().figures.points, 1010);
    EXPECT_EQ(scene.first<LevelStarted>().level, 2);
    EXPECT_EQ(scene.state.run.points, 1010);
    EXPECT_EQ(scene.state.this_level, Figures{});
    EXPECT_EQ(scene.state.tiles_left(), 63);
}

TEST(Level, EndsWithoutRushWhenNoWordIsPossibleAtAnyTileCount) {
    for (const State& state : {state_with({"xxq"}), crowded_state_with({"qqq"})}) {
        Scene scene{state, {"cat"}};
        scene.wait(seconds(15));
        EXPECT_EQ(scene.first<LevelEnded>().reason, LevelEnd::NoWords);
        EXPECT_EQ(std::ssize(scene.first<LevelEnded>().leftovers), state.tiles_left());
        EXPECT_FALSE(scene.saw<RushStarted>());
        EXPECT_EQ(scene.state.run.points, 0);
    }
}

TEST(Level, EndsWhenLocksLeaveNoRoomForAWord) {
    Scene scene{crowded_state_with({"cXaXt", "XXXXXXX"}), {"cat"}};
    scene.wait(seconds(15));
    EXPECT_EQ(scene.first<LevelEnded>().reason, LevelEnd::NoWords);
}

TEST(Rush, StartsAtTwentyTilesAndNotAtTwentyOne) {
    for (const std::string top : {"catxxx", "catxxxx"}) {
        Scene scene{state_with({top, "xxxxxxx", "xxxxxxx"}), {"cat"}};
        scene.wait(seconds(15) - 1);
        EXPECT_FALSE(scene.saw<RushStarted>());
        scene.wait(1);
        EXPECT_EQ(scene.saw<RushStarted>(), scene.state.tiles_left() == 20);
    }
}

TEST(Rush, StartsUnderEightHundredWordsAndNotAtEightHundred) {
    for (const int words : {799, 800}) {
        Scene scene{state_with({"abcdefg", "hijklmn", "opqrst"}), {}};
        // Made-up words, all different, that use no letter twice.
        for (int word = 0; word < words; ++word) {
            scene.lexicon.add({char('a' + word % 7), char('h' + word / 7 % 7), char('o' + word / 49 % 3),
                               char('r' + word / 147 % 3), char('a' + (word + 1 + word / 441) % 7)});
        }
        ASSERT_EQ(count_possible_words(scene.state.board, scene.lexicon, 9999), words);
        scene.wait(seconds(15));
        EXPECT_EQ(scene.saw<RushStarted>(), words == 799);
    }
}

TEST(Rush, CountsDownThirtySecondsAndThenTheNextLevelStarts) {
    Scene scene{state_with({"cat"}), {"cat"}};
    scene.wait(seconds(15));
    scene.wait(seconds(30) - 1);
    EXPECT_EQ(only<RushSecond>(scene.events).size(), 29U);
    EXPECT_EQ(scene.first<RushSecond>().seconds_left, 29);
    EXPECT_EQ(scene.state.level, 1);
    scene.wait(1);
    EXPECT_EQ(scene.first<LevelEnded>().reason, LevelEnd::RushOver);
    EXPECT_FALSE(scene.state.rush_ticks_left);
}

TEST(Rush, StillEndsEarlyOnAnEmptyOrWordlessBoard) {
    for (const std::string row : {"cat", "catq"}) {
        Scene scene{state_with({row}), {"cat"}};
        scene.wait(seconds(16));
        scene.play(SubmitWord{{0, 6}, {2, 6}});
        scene.wait(1);
        EXPECT_EQ(scene.first<LevelEnded>().reason, row == "cat" ? LevelEnd::Cleared : LevelEnd::NoWords);
    }
}

TEST(Rush, OpensTheLocksRatherThanEndingTheLevel) {
    Scene scene{state_with({"cXaXt"}), {"cat"}};
    scene.wait(seconds(15));
    EXPECT_EQ(scene.first<LocksOpened>().tiles.size(), 2U);
    EXPECT_EQ(rows_of(scene.state.board), Rows{"cxaxt"});
}

}  // namespace
}  // namespace parlor::wordmonger
