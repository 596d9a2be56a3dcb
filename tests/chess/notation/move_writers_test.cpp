#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/notation/san.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

std::string san_of(std::string_view fen, std::string_view move) {
    return to_san(at(fen), move_in(at(fen), move));
}

TEST(San, NamesAsLittleOfTheOriginAsIsNeeded) {
    constexpr std::string_view queens = "8/7k/8/8/8/Q7/8/Q1Q4K w";
    EXPECT_EQ(san_of(queens, "c1b2"), "Qcb2");
    EXPECT_EQ(san_of(queens, "a3b2"), "Q3b2");
    EXPECT_EQ(san_of(queens, "a1b2"), "Qa1b2");
    EXPECT_EQ(san_of("k3r3/8/8/8/8/8/4N3/1N2K3 w", "b1c3"), "Nc3");  // the other knight is pinned
}

TEST(San, MarksCapturesPromotionCheckMateAndCastling) {
    EXPECT_EQ(san_of("1r5k/P7/8/8/8/8/8/7K w", "a7b8q"), "axb8=Q+");
    EXPECT_EQ(san_of("7k/8/6K1/8/8/8/8/R7 w", "a1a8"), "Ra8#");
    EXPECT_EQ(san_of("3k4/8/8/8/8/8/8/R3K3 w Q", "e1c1"), "O-O-O+");
    EXPECT_EQ(san_of("7k/8/8/2pP4/8/8/8/K7 w - c6", "d5c6"), "dxc6");
}

TEST(UciMove, WritesCastlingByVariant) {
    EXPECT_EQ(to_uci(Move::castling(Square::E1, Square::H1)), "e1g1");
    EXPECT_EQ(to_uci(Move::castling(Square::E1, Square::H1), Variant::Chess960), "e1h1");
}

TEST(UciMove, ReadsOnlyCoordinates) {
    EXPECT_FALSE(parse_uci(Position::initial(), "Nf3"));
}

TEST(MoveWriters, EveryLegalMoveReadsBack) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Game game = random_game(seed, 20);
        for (const Position& position : game.positions()) {
            for (const Move move : position.legal_moves()) {
                RC_ASSERT(read_move(position, to_san(position, move)).value() == move);
                RC_ASSERT(parse_uci(position, to_uci(move, position.variant())).value() == move);
            }
        }
    }));
}

}  // namespace
}  // namespace parlor::chess::test
