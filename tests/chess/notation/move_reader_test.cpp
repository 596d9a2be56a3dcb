#include "chess/notation/move_reader.hpp"

#include <initializer_list>

#include <gtest/gtest.h>

#include "chess/notation/uci_move.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

using Spellings = std::initializer_list<std::string_view>;

void expect_read(std::string_view fen, Spellings spellings, std::string_view uci) {
    for (const std::string_view text : spellings) {
        const auto move = read_move(at(fen), text);
        EXPECT_EQ(move ? to_uci(*move) : move.error().message, uci) << text;
    }
}

void expect_refused(std::string_view fen, Spellings spellings, MoveError::Kind kind) {
    for (const std::string_view text : spellings) {
        const auto move = read_move(at(fen), text);
        ASSERT_FALSE(move) << text;
        EXPECT_EQ(move.error().kind, kind) << move.error().message;
    }
}

TEST(ReadMove, KnowsEverySpellingOfAPieceMove) {
    expect_read(
        start_fen,
        {"Nf3", "nf3", "NF3", "Ngf3", "N1f3", "Ng1-f3", "g1f3", "G1F3", "g1 f3", "♘f3", "♞f3", " Nf3!? "},
        "g1f3");
    expect_read(start_fen, {"b1c3", "B1C3", "Nbc3"}, "b1c3");
    expect_read(start_fen, {"b4", "B4", "Pb4", "b2–b4"}, "b2b4");
}

TEST(ReadMove, KnowsEverySpellingOfCastling) {
    constexpr std::string_view fen = "1k6/8/8/8/8/8/8/R3K2R w KQ";
    expect_read(fen, {"O-O", "0-0", "o-o", "OO", "O–O+", "e1g1", "e1h1", "Ke1-g1"}, "e1g1");
    expect_read(fen, {"O-O-O", "0-0-0", "ooo", "e1c1"}, "e1c1");
    expect_refused(fen, {"Kg1"}, MoveError::Kind::Illegal);
}

TEST(ReadMove, KnowsEverySpellingOfEnPassant) {
    constexpr std::string_view fen = "7k/8/8/2pP4/8/8/8/K7 w - c6";
    expect_read(fen, {"dxc6", "dc6", "dxc6 e.p.", "dxc6ep", "dxc6+ e.p.", "d5×c6", "d:c6"}, "d5c6");
    expect_refused(fen, {"c6"}, MoveError::Kind::Illegal);
}

TEST(ReadMove, PromotesOnlyToANamedOrDefaultPiece) {
    constexpr std::string_view fen = "8/4P3/8/8/8/8/8/K6k w";
    expect_read(fen, {"e8=B", "e8B", "e8b", "e8(B)", "e8/B", "e7e8b", "e8=♗"}, "e7e8b");
    expect_refused(fen, {"e8", "e7e8"}, MoveError::Kind::MissingPromotion);
    expect_refused(fen, {"e8=K"}, MoveError::Kind::Malformed);
    expect_refused(start_fen, {"e4=Q"}, MoveError::Kind::Illegal);
    EXPECT_EQ(read_move(at(fen), "e8", PieceType::Queen).value().promotion(), PieceType::Queen);
}

TEST(ReadMove, TakesASmallBAsThePawnBeforeTheBishop) {
    constexpr std::string_view fen = "7k/8/8/8/8/2p5/1P6/K3B3 w";
    expect_read(fen, {"bxc3"}, "b2c3");
    expect_read(fen, {"Bxc3"}, "e1c3");
    expect_read(fen, {"bh4"}, "e1h4");
    expect_refused("7k/8/8/8/8/2p5/1P6/K7 w", {"Bxc3"}, MoveError::Kind::Illegal);
}

TEST(ReadMove, ListsTheChoicesForAnAmbiguousMove) {
    const MoveError expected{MoveError::Kind::Ambiguous, "'Nd2' is ambiguous: it could be Nbd2 or Nfd2"};
    EXPECT_EQ(read_move(at("k7/8/8/8/8/8/8/1N2KN2 w"), "Nd2"), refuse(expected));
}

TEST(ReadMove, SaysWhichKindOfFaultItFound) {
    expect_refused(start_fen, {"", "+", "hello", "e9", "Nf", "O", "Nf3Nf6", "\xff\xfe"},
                   MoveError::Kind::Malformed);
    expect_refused(start_fen, {"e5", "Nf6", "e7e5", "e2e5", "O-O"}, MoveError::Kind::Illegal);
    expect_refused(start_fen, {"--", "Z0", "0000"}, MoveError::Kind::NullMove);
    expect_refused("k3rr2/8/8/8/8/8/4N3/4K2R w K", {"Nc3", "Kf1", "O-O"}, MoveError::Kind::KingInCheck);
}

}  // namespace
}  // namespace parlor::chess::test
