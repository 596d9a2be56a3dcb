#include "wordmonger/rules/word.hpp"

#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

TEST(Word, ReadsInAllFourDirections) {
    for (const SubmitWord word :
         {SubmitWord{{2, 4}, {4, 4}}, {{2, 4}, {0, 4}}, {{2, 4}, {2, 2}}, {{2, 4}, {2, 6}}}) {
        Scene scene{state_with({"..t", "..a", "tacat", "xxaxx", "xxtxx"}), {"cat"}};
        scene.play(word);
        EXPECT_EQ(scene.first<WordAccepted>().word, "cat");
        EXPECT_EQ(scene.first<WordAccepted>().tiles.back().cell, word.to);
        EXPECT_EQ(scene.state.tiles_left(), 14);
    }
}

TEST(Word, IsRefusedWithTheReasonAndOnlyCountsTowardsALock) {
    const std::vector<std::pair<SubmitWord, WordRefusal>> cases{{{{2, 6}, {0, 6}}, WordRefusal::NotAWord},
                                                                {{{1, 6}, {2, 6}}, WordRefusal::TooShort},
                                                                {{{0, 6}, {4, 6}}, WordRefusal::Gap},
                                                                {{{0, 6}, {2, 4}}, WordRefusal::NotInLine},
                                                                {{{0, 6}, {9, 6}}, WordRefusal::NotInLine}};
    for (const auto& [word, reason] : cases) {
        Scene scene{state_with({"cat.s"}), {"cat", "at", "cats"}};
        scene.play(word);
        EXPECT_EQ(scene.first<WordRefused>().reason, reason);
        State expected = state_with({"cat.s"});
        expected.refusal_streak = 1;
        EXPECT_EQ(scene.state, expected);
    }
}

TEST(Word, MayUseALockedTile) {
    Scene scene{state_with({"cAt"}), {"cat"}};
    scene.play(SubmitWord{{0, 6}, {2, 6}});
    EXPECT_EQ(scene.state.tiles_left(), 0);
}

TEST(Word, IsReplacedFromTheReserveWhileItLasts) {
    Scene scene{crowded_state_with({"cxxxxxx", "axxxxxx", "txxxxxx", "xxxxxxx"}), {"cat"}};
    scene.state.reserve = "pq";
    scene.play(SubmitWord{{0, 0}, {0, 2}});
    EXPECT_EQ(scene.first<TilesDealt>().moves,
              (std::vector<TileMove>{{{50, 'p'}, {0, -1}, {0, 2}}, {{51, 'q'}, {0, -2}, {0, 1}}}));
    EXPECT_EQ(scene.state.tiles_left(), 48);
}

TEST(Score, MultipliesLettersByGemsAndTheSumByRoundedQuality) {
    State state = state_with({"zebra"});
    state.board.set_multiplier({0, 6}, 3);
    state.board.set_multiplier({2, 6}, 2);
    ListLexicon lexicon;
    for (const auto& [quality, factor] : {std::pair{14, 1}, {15, 2}, {24, 2}, {25, 3}, {50, 5}}) {
        lexicon.add("zebra", quality);
        EXPECT_EQ(score_word(state, {0, 6}, {4, 6}, lexicon)->score,
                  (WordScore{16, 39, quality, factor, false, false, 39 * factor}));
    }
}

TEST(Score, QuadruplesTheBonusWordAndDoublesAHattrick) {
    Scene scene{state_with({"stare"}), {"stare"}};
    scene.state.bonus.word = "stare";
    scene.state.long_word_streak = 2;
    scene.play(SubmitWord{{0, 6}, {4, 6}});
    EXPECT_EQ(scene.state.run.points, 5 * 2 * 4 * 2);
    EXPECT_EQ(scene.first<BonusEnded>(), (BonusEnded{"stare", BonusEnd::Played}));
}

/// Plays words of these lengths, 3 being refused, and marks each hattrick.
std::string hattricks_in(const std::vector<int>& lengths) {
    Scene scene{{}, {"star", "stare"}};
    std::string marks;
    for (const int length : lengths) {
        scene.state.board = state_with({"stare"}).board;
        scene.play(SubmitWord{{0, 6}, {length - 1, 6}});
        marks += scene.saw<Hattrick>() ? 'H' : '-';
    }
    return marks;
}

TEST(Hattrick, ComesWithEveryThirdLongWord) {
    EXPECT_EQ(hattricks_in({5, 5, 5, 5, 5, 5}), "--H--H");
}

TEST(Hattrick, IsResetByAShorterWordButNotByARefusal) {
    EXPECT_EQ(hattricks_in({5, 5, 4, 5, 5, 3, 5}), "------H");
}

TEST(Figures, TrackTheBestAndTheLongestWord) {
    Scene scene{state_with({"zax", "stare"}), {"zax", "stare"}};
    scene.play(SubmitWord{{0, 5}, {2, 5}});
    scene.play(SubmitWord{{0, 6}, {4, 6}});
    EXPECT_EQ(scene.state.run.best, (PlayedWord{"zax", 38}));
    EXPECT_EQ(scene.state.run.longest, (PlayedWord{"stare", 10}));
    EXPECT_EQ(scene.state.run.letters, 8);
    EXPECT_EQ(scene.state.this_level, scene.state.run);
}

TEST(Powers, WordPowerStartsAtTheFirstQualityAndFollowsLaterOnes) {
    Powers powers;
    powers.add_word(4, 20, latest_tuning);
    EXPECT_EQ(powers.word_thousandths, 2000);
    powers.add_word(4, 40, latest_tuning);
    EXPECT_GT(powers.word_thousandths, 2000);
    EXPECT_LT(powers.word_thousandths, 3000);
}

TEST(Powers, SpeedPowerSettlesAtLettersPerMinuteAndFadesToZero) {
    Scene scene{crowded_state_with({"cat"}), {"cat"}};
    for (int second = 0; second < 300; ++second) {
        scene.state.powers.add_word(3, 20, latest_tuning);
        scene.wait(seconds(1));
    }
    EXPECT_NEAR(scene.state.powers.speed_thousandths, 180'000, 7'000);
    scene.wait(seconds(400));
    EXPECT_EQ(scene.state.powers.speed_thousandths, 0);
}

}  // namespace
}  // namespace parlor::wordmonger
