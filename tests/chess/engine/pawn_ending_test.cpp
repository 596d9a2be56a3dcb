#include "chess/engine/strong/evaluation/pawn_ending.hpp"

#include <gtest/gtest.h>

#include "chess/engine/strong/evaluation/endings.hpp"
#include "chess/engine/strong/evaluation/evaluation.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::strong {
namespace {

/// The legal positions with a white pawn, and how many of them White wins.
std::pair<int, int> census(Color to_move) {
    std::pair counts{0, 0};
    for (const Square pawn : SquaresOf(~(rank_mask(0) | rank_mask(7)))) {
        const Bitboard checked = to_move == Color::White ? pawn_attacks(Color::White, bit(pawn)) : 0;
        for (const Square white : SquaresOf(~bit(pawn))) {
            for (const Square black : SquaresOf(~(bit(pawn) | bit(white) | king_attacks(white) | checked))) {
                ++counts.first;
                counts.second += is_won({Color::White, pawn, white, black, to_move}) ? 1 : 0;
            }
        }
    }
    return counts;
}

TEST(PawnEnding, HasTheNumbersOfWinsThatArePublished) {
    EXPECT_EQ(census(Color::White), std::pair(163'328, 124'960));
    EXPECT_EQ(census(Color::Black), std::pair(168'024, 97'604));
}

TEST(PawnEnding, TheOppositionDecidesForEitherColour) {
    EXPECT_EQ(known_value(test::at("8/4k3/8/4K3/4P3/8/8/8 w - - 0 1")), drawn_value);
    EXPECT_GT(known_value(test::at("8/4k3/8/4K3/4P3/8/8/8 b - - 0 1")), 900);
    EXPECT_EQ(known_value(test::at("8/8/8/4p3/4k3/8/4K3/8 b - - 0 1")), -drawn_value);
    EXPECT_LT(known_value(test::at("8/8/8/4p3/4k3/8/4K3/8 w - - 0 1")), -900);
}

TEST(KnownDraws, AreWorthAlmostNothingAndTheirNeighboursAreNot) {
    const auto value = [](std::string_view fen) { return Evaluator()(test::at(fen)); };
    EXPECT_EQ(value("7k/8/8/7P/6K1/8/2B5/8 w - - 0 1"), drawn_value) << "the wrong bishop";
    EXPECT_GT(value("7k/8/8/7P/6K1/8/3B4/8 w - - 0 1"), 300);
    EXPECT_EQ(value("8/8/8/3k4/8/8/2N1N3/4K3 w - - 0 1"), drawn_value) << "two knights";
    EXPECT_LE(value("8/8/6kp/8/8/2B3K1/8/8 w - - 0 1"), 0) << "nothing to mate with";
    EXPECT_LT(value("4k3/R7/1r6/3KP3/8/8/8/8 w - - 0 1"), 50) << "Philidor's position";
    EXPECT_LT(value("K7/8/8/8/3Q4/8/5pk1/8 w - - 0 1"), 130) << "a bishop's pawn against a queen";
    EXPECT_GT(value("K7/8/8/8/2Q5/8/4pk2/8 w - - 0 1"), 400);
}

}  // namespace
}  // namespace parlor::chess::strong
