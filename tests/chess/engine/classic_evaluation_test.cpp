#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/engine/classic/evaluation.hpp"
#include "chess/engine/classic/exchange.hpp"
#include "chess/engine/classic/values.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

int evaluate(const Position& position) {
    return classic::Evaluator(position)(position);
}

int for_white(int (*terms)(const Board&, Color), std::string_view fen) {
    return terms(at(fen).board(), Color::White);
}

TEST(ClassicEvaluation, ChargesForDoubledAndIsolatedPawns) {
    EXPECT_EQ(for_white(classic::pawn_structure, "k7/8/8/8/8/P7/PP6/K7 w"), -500);
    EXPECT_EQ(for_white(classic::pawn_structure, "k7/8/8/8/8/8/PP5P/K7 w"), -200);
}

TEST(ClassicEvaluation, RewardsCastlingButNotAKingThatShutsInItsRook) {
    EXPECT_EQ(for_white(classic::king_shelter, "kr6/8/8/8/8/8/8/5RK1 w"), 100);
    EXPECT_EQ(for_white(classic::king_shelter, "kr6/8/8/8/8/8/8/2KR4 w"), 10);
    EXPECT_EQ(for_white(classic::king_shelter, "kr6/8/8/8/8/8/8/6KR w"), 0);
}

TEST(ClassicEvaluation, CountsMovesAndCentreSquares) {
    EXPECT_EQ(for_white(classic::activity, start_fen), 20);
    EXPECT_EQ(classic::activity(played("e4").position().board(), Color::White), 30 + 2 * 13);
}

TEST(ClassicEvaluation, JudgesWherePiecesStand) {
    EXPECT_EQ(for_white(classic::placement, "k7/8/8/8/8/8/8/K5N1 w"), -13);
    EXPECT_EQ(for_white(classic::placement, "k7/8/8/8/8/8/1P1P4/K1B5 w"), -40);
    EXPECT_EQ(for_white(classic::placement, "k7/8/8/8/8/8/8/K5R1 w"), 2);
    EXPECT_EQ(for_white(classic::placement, "k7/8/8/3N4/8/8/8/K7 b"), 4 * 6);
}

TEST(ClassicEvaluation, SeeksTradesWhenAheadAndAvoidsThemWhenBehind) {
    const auto trade_bonus = [](std::string_view before, std::string_view after) {
        return classic::Evaluator(at(before))(at(after)) - evaluate(at(after));
    };
    EXPECT_EQ(trade_bonus("kqn5/8/8/8/8/8/P7/KQN5 w", "kq6/8/8/8/8/8/P7/KQ6 w"), 200);
    EXPECT_EQ(trade_bonus("kqn5/p7/8/8/8/8/8/KQN5 w", "kq6/p7/8/8/8/8/8/KQ6 w"), -100);
}

TEST(ClassicEvaluation, StaysBelowTheMateRangeWithNineQueens) {
    EXPECT_LT(evaluate(at("7k/6pp/8/8/8/8/QQQQ4/KQQQQQ2 w")), classic::slowest_mate_value);
}

TEST(ClassicEvaluation, TreatsBothColoursAlike) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Position position = random_game(seed, static_cast<int>(seed % 200)).position();
        RC_ASSERT(evaluate(position) == evaluate(mirrored(position)));
    }));
}

TEST(ClassicExchange, PlaysOutTheCapturesOnOneSquare) {
    const auto value = [](std::string_view fen, std::string_view move) {
        return classic::exchange_value(at(fen), move_in(at(fen), move));
    };
    EXPECT_EQ(value("k7/8/4p3/3p4/8/8/3R4/K7 w", "Rxd5"), -4000);
    EXPECT_EQ(value("k2r4/8/8/3p4/8/8/3R4/K2R4 w", "Rxd5"), 1000);  // backed up from behind
    EXPECT_EQ(value("8/8/4k3/3p4/8/8/3R4/K2R4 w", "Rxd5"), 1000);   // the king dare not take
    EXPECT_EQ(value("7k/8/8/2pP4/8/8/8/K7 w - c6", "dxc6"), 1000);
}

}  // namespace
}  // namespace parlor::chess::test
