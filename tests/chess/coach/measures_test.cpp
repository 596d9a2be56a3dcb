#include <gmock/gmock.h>

#include "chess/coach/reviewing.hpp"

namespace parlor::chess::coach::test {
namespace {

using enum MoveVerdict;
constexpr Color white = Color::White;
constexpr Color black = Color::Black;

TEST(Measures, WinPercentAndMoveAccuracyFollowTheirCurves) {
    EXPECT_DOUBLE_EQ(win_percent(0), 50);
    EXPECT_NEAR(win_percent(100), 59.1026, 1e-4);
    EXPECT_NEAR(win_percent(-1000), 2.4553, 1e-4);
    EXPECT_DOUBLE_EQ(move_accuracy(-20), 100);
    EXPECT_DOUBLE_EQ(move_accuracy(0), 100);
    EXPECT_NEAR(move_accuracy(10), 64.5826, 1e-3);
    EXPECT_DOUBLE_EQ(move_accuracy(95), 0);
}

TEST(Measures, VerdictsBeginAtFiveTenAndFifteenPoints) {
    for (const auto& [lost, verdict] : {std::pair{-300, Ok},
                                        {54, Ok},
                                        {55, Inaccuracy},
                                        {110, Inaccuracy},
                                        {111, Mistake},
                                        {168, Mistake},
                                        {169, Blunder}}) {
        EXPECT_EQ(verdict_on(white, {0}, {-lost}), verdict) << lost;
        EXPECT_EQ(verdict_on(black, {0}, {lost}), verdict) << lost;
    }
}

TEST(Measures, AMateAllowedOrLostCountsForLessInADecidedGame) {
    for (const auto& [lead, verdict] :
         {std::pair{-2000, Blunder}, {700, Blunder}, {701, Mistake}, {999, Mistake}, {1000, Inaccuracy}}) {
        EXPECT_EQ(verdict_on(white, mate_by(white, 3), {lead}), verdict) << lead;
        EXPECT_EQ(verdict_on(black, {lead}, mate_by(white, 3)), verdict) << lead;
    }
    EXPECT_EQ(verdict_on(white, mate_by(white, 2), mate_by(black, 1)), Blunder);
    EXPECT_EQ(verdict_on(white, mate_by(white, 2), mate_by(white, 6)), Ok);
    EXPECT_EQ(verdict_on(white, mate_by(black, 6), mate_by(black, 1)), Ok);
}

TEST(Measures, EachSidePrefersItsOwnMateSoonAndTheOthersLate) {
    const std::vector<Evaluation> rising{mate_by(black, 1), mate_by(black, 5), {-900}, {900},
                                         mate_by(white, 5), mate_by(white, 1)};
    for (std::size_t a = 0; a < rising.size(); ++a) {
        for (std::size_t b = 0; b < rising.size(); ++b) {
            EXPECT_EQ(prefers(white, rising[a], rising[b]), a > b);
            EXPECT_EQ(prefers(black, rising[a], rising[b]), a < b);
        }
    }
}

/// The expected values are from a separate script of the formulas in docs/development/review.md.
TEST(Measures, GameAccuracyMatchesWorkedGames) {
    const std::vector<Evaluation> brief{{20}, {10}, {300}, {-200}, {-150}, mate_by(black, 1)};
    EXPECT_NEAR(*game_accuracy(brief, white, white), 21.1763, 1e-3);
    EXPECT_NEAR(*game_accuracy(brief, white, black), 44.7086, 1e-3);
    EXPECT_NEAR(*game_accuracy(brief, black, black), 100.0000, 1e-3);

    for (const auto& [plies, accuracy] : {std::pair{45, 69.6487}, {120, 77.3230}}) {
        std::vector<Evaluation> long_game;
        for (int ply = 0; ply <= plies; ++ply) {
            long_game.push_back({ply * ply * 7 % 230 - 100 + (ply % 37 == 36 ? 2000 : 0)});
        }
        EXPECT_NEAR(*game_accuracy(long_game, white, white), accuracy, 1e-3);
    }
}

TEST(Measures, ASideThatNeverMovedHasNoAccuracy) {
    const std::vector<Evaluation> one_move{{0}, {0}};
    EXPECT_EQ(game_accuracy(one_move, black, white), std::nullopt);
    EXPECT_EQ(game_accuracy(one_move, black, black), 100);
}

}  // namespace
}  // namespace parlor::chess::coach::test
