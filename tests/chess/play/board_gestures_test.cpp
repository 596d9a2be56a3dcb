#include "chess/play/board_gestures.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

using enum Square;

BoardPoint middle_of(Square square) {
    return {file_of(square) + 0.5, rank_of(square) + 0.5};
}

BoardGestures gestures_in(std::string_view fen) {
    BoardGestures gestures;
    gestures.set_position(at(fen));
    return gestures;
}

Gesture tap_twice(std::string_view fen, Square from, Square to) {
    BoardGestures gestures = gestures_in(fen);
    gestures.activate(from);
    return gestures.activate(to);
}

TEST(BoardGestures, ATapSelectsAPieceAndASecondTapPutsItDown) {
    BoardGestures gestures = gestures_in(start_fen);
    EXPECT_EQ(gestures.activate(E7), Gesture{});
    EXPECT_EQ(gestures.activate(E2), Gesture{PieceChosen{}});
    EXPECT_EQ(gestures.destinations(), bit(E3) | bit(E4));
    EXPECT_EQ(gestures.activate(G1), Gesture{PieceChosen{}});
    EXPECT_EQ(gestures.activate(G1), Gesture{});
    EXPECT_EQ(gestures.selected(), std::nullopt);
}

TEST(BoardGestures, ATapThatWandersOverAnEdgeIsNotADrag) {
    BoardGestures gestures = gestures_in(start_fen);
    gestures.press({4.5, 1.95});
    EXPECT_EQ(gestures.release({4.5, 2.05}), Gesture{});
    EXPECT_EQ(gestures.selected(), E2);
}

TEST(BoardGestures, APieceDroppedOffTheBoardGoesBack) {
    BoardGestures gestures = gestures_in(start_fen);
    gestures.press(middle_of(A2));
    gestures.move(middle_of(A4));
    EXPECT_TRUE(gestures.dragging());
    EXPECT_EQ(gestures.release({-0.2, 3.5}), Gesture{});
    EXPECT_FALSE(gestures.dragging());
}

TEST(BoardGestures, ANewPositionEndsADrag) {
    BoardGestures gestures = gestures_in(start_fen);
    gestures.press(middle_of(E2));
    gestures.set_position(std::nullopt);
    EXPECT_EQ(gestures.release(middle_of(E4)), Gesture{});
    EXPECT_EQ(gestures.activate(E2), Gesture{});
}

TEST(BoardGestures, ARefusalSaysWhetherCheckIsTheReason) {
    const std::string_view pinned = "4r2k/8/8/8/8/8/4N3/4K3 w";
    EXPECT_EQ(tap_twice(pinned, E2, C3), Gesture{MoveRefusal::KingInCheck});
    EXPECT_EQ(tap_twice(pinned, E2, E3), Gesture{MoveRefusal::Unreachable});
}

TEST(BoardGestures, TheKingCastlesByTwoSquaresAndInChess960OntoItsRook) {
    const std::string_view standard = "4k3/8/8/8/8/8/8/R3K2R w KQ";
    EXPECT_EQ(tap_twice(standard, E1, C1), Gesture{Move::castling(E1, A1)});
    EXPECT_EQ(tap_twice(standard, E1, H1), Gesture{PieceChosen{}});
    EXPECT_EQ(tap_twice("4k3/8/8/8/8/8/8/5KR1 w G", F1, G1), Gesture{Move::castling(F1, G1)});
}

TEST(BoardGestures, APawnBecomesAQueen) {
    EXPECT_EQ(tap_twice("7k/P7/8/8/8/8/8/K7 w", A7, A8), Gesture{Move::promoting(A7, A8, PieceType::Queen)});
}

TEST(BoardGestures, APremoveMayTakeBackOrCastleButKeepsToThePiecesWay) {
    BoardGestures gestures;
    gestures.await_turn(played("e4 d5 Nc3 e6 Nf3").position());
    for (const auto& [from, to, allowed] :
         {std::tuple{C3, E4, true}, {E1, G1, true}, {D1, D8, true}, {C3, C5, false}}) {
        gestures.activate(from);
        const Premove premove{from, to};
        EXPECT_EQ(gestures.activate(to), allowed ? Gesture{premove} : Gesture{});
    }
}

TEST(BoardGestures, TapsAndDragsBothReachEveryLegalMove) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Position position = random_game(seed, *rc::gen::inRange(0, 40)).position();
        for (const Move move : position.legal_moves()) {
            if (move.promotion().value_or(PieceType::Queen) != PieceType::Queen) {
                continue;
            }
            const Square to = position.variant() == Variant::Chess960 ? move.to() : move.destination();
            BoardGestures gestures;
            gestures.set_position(position);
            gestures.activate(move.from());
            RC_ASSERT(contains(gestures.destinations(), to));
            RC_ASSERT(gestures.activate(to) == Gesture{move});
            gestures.press(middle_of(move.from()));
            RC_ASSERT(gestures.release(middle_of(to)) == Gesture{move});
        }
    }));
}

}  // namespace
}  // namespace parlor::chess::test
