#include "chess/rules/attacks.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace parlor::chess::test {
namespace {

/// A slider's attacks, found by walking.
Bitboard walked_attacks(Square from, Bitboard occupied, bool diagonal) {
    Bitboard reached = 0;
    for (const int files : {-1, 0, 1}) {
        for (const int ranks : {-1, 0, 1}) {
            if ((files == 0 && ranks == 0) || (files != 0 && ranks != 0) != diagonal) {
                continue;
            }
            for (int file = file_of(from) + files, rank = rank_of(from) + ranks;
                 file >= 0 && file < 8 && rank >= 0 && rank < 8; file += files, rank += ranks) {
                reached |= bit(square_at(file, rank));
                if (contains(occupied, square_at(file, rank))) {
                    break;
                }
            }
        }
    }
    return reached;
}

TEST(Attacks, SlidersStopAtTheFirstPieceInEachDirection) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const Bitboard half = random.next();
        const Bitboard occupied = half & random.next();
        for (const Square from : SquaresOf(all_squares)) {
            ASSERT_EQ(bishop_attacks(from, occupied), walked_attacks(from, occupied, true));
            ASSERT_EQ(rook_attacks(from, occupied), walked_attacks(from, occupied, false));
        }
    }
}

TEST(Attacks, NothingLiesBetweenSquaresThatAreNotInLine) {
    EXPECT_EQ(between(Square::A1, Square::D4), bit(Square::B2) | bit(Square::C3));
    EXPECT_EQ(between(Square::A1, Square::B3), 0U);
    EXPECT_EQ(between(Square::A1, Square::A1), 0U);
}

}  // namespace
}  // namespace parlor::chess::test
