#include "chess/rules/find_move.hpp"

#include <gtest/gtest.h>

#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

TEST(FindMove, PromotesToAQueenUnlessToldOtherwise) {
    const Position position = at("7k/P7/8/8/8/8/8/7K w");
    EXPECT_EQ(find_move(position, Square::A7, Square::A8).value().promotion(), PieceType::Queen);
    EXPECT_EQ(find_move(position, Square::A7, Square::A8, PieceType::Rook).value().promotion(),
              PieceType::Rook);
}

TEST(FindMove, CastlesByTwoSquaresOrOntoTheRook) {
    const Position position = at("k7/8/8/8/8/8/8/4K2R w K");
    EXPECT_TRUE(find_move(position, Square::E1, Square::G1).value().is_castling());
    EXPECT_TRUE(find_move(position, Square::E1, Square::H1).value().is_castling());
}

TEST(FindMove, TakesOneKingStepInChess960AsAPlainMove) {
    EXPECT_FALSE(find_move(at("k7/8/8/8/8/8/8/5K1R w H"), Square::F1, Square::G1).value().is_castling());
}

TEST(FindMove, SaysWhenCheckIsTheReasonForARefusal) {
    const Position position = at("k3rr2/8/8/8/8/8/4N3/4K2R w K");
    EXPECT_EQ(find_move(position, Square::E2, Square::C3), refuse(MoveRefusal::KingInCheck));
    EXPECT_EQ(find_move(position, Square::E1, Square::G1), refuse(MoveRefusal::KingInCheck));
    EXPECT_EQ(find_move(position, Square::E2, Square::E3), refuse(MoveRefusal::Unreachable));
    EXPECT_EQ(find_move(position, Square::E8, Square::E7), refuse(MoveRefusal::NoPiece));
}

}  // namespace
}  // namespace parlor::chess::test
