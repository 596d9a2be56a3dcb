#include "chess/notation/fen.hpp"

#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

TEST(Fen, DescribesTheStart) {
    EXPECT_EQ(to_fen(Position::initial()), start_fen);
    EXPECT_EQ(at("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1"), Position::initial());
}

TEST(Fen, FillsInMissingFields) {
    EXPECT_EQ(to_fen(at(" k7/8/8/8/8/8/8/K7\tb\r\n")), "k7/8/8/8/8/8/8/K7 b - - 0 1");
    EXPECT_EQ(at("k7/8/8/8/8/8/8/K7 b - - 0 0").fullmove_number(), 1);
}

TEST(Fen, DropsCastlingAndEnPassantThatCannotBeTrue) {
    EXPECT_EQ(to_fen(at("4k2r/8/8/4P3/8/8/8/R4K1R w KQkq d6 0 9")), "4k2r/8/8/4P3/8/8/8/R4K1R w k - 0 9");
    EXPECT_FALSE(at("4k3/3p4/8/3pP3/8/8/8/4K3 w - d6").en_passant());
    EXPECT_FALSE(at("4k3/8/8/3pP3/8/8/8/4K3 w - d3").en_passant());
}

TEST(Fen, NamesAnInnerChess960RookByItsFile) {
    const Position position =
        parse_fen("1r2k1rr/8/8/8/8/8/8/RR2K1R1 w KBgq - 0 1", Variant::Chess960).value();
    EXPECT_EQ(to_fen(position), "1r2k1rr/8/8/8/8/8/8/RR2K1R1 w KBgq - 0 1");
    EXPECT_EQ(to_fen(position, FenStyle::Shredder), "1r2k1rr/8/8/8/8/8/8/RR2K1R1 w GBgb - 0 1");
}

TEST(Fen, IsRefusedWithTheCause) {
    const std::vector<std::pair<std::string_view, std::string>> cases{
        {" ", "empty"},
        {"k7/8/8/8/8/8/K7 w", "8 ranks and has 7"},
        {"k8/8/8/8/8/8/8/K7 w", "rank 8 has more than 8"},
        {"k7/8/8/8/8/8/8/K6 w", "rank 1 has 7 squares"},
        {"k7/8/8/x7/8/8/8/K7 w", "rank 5, 'x7'"},
        {"k7/8/8/8/8/8/8/K7", "side to move is missing"},
        {"k7/8/8/8/8/8/8/K7 x", "side to move is 'x'"},
        {"k7/8/8/8/8/8/8/K7 w Z", "castling"},
        {"k7/8/8/8/8/8/8/K7 w - e9", "en-passant"},
        {"k7/8/8/8/8/8/8/K7 w - - -1 1", "halfmove clock"},
        {"k7/8/8/8/8/8/8/K7 w - - 0 2147483647", "move number"},
        {"k7/8/8/8/8/8/8/K7 w - - 0 99999999999", "move number"},
        {"k7/8/8/8/8/8/8/K7 w - - 0 1 more", "'more'"},
        {"8/8/8/8/8/8/8/K7 w KQkq", "Black has no king"},
        {"k7/8/8/8/8/8/8/K6K w", "White has 2 kings"},
        {"k6P/8/8/8/8/8/8/K7 w", "pawn cannot stand on h8"},
        {"k7/8/8/8/8/P7/PPPPPPPP/K7 w", "9 pawns"},
        {"k7/8/8/8/8/8/PPPPPPPP/K5QQ w", "promotions"},
        {"k7/8/8/8/8/8/R7/K7 w", "Black is in check but it is White's move"},
        {"kK6/8/8/8/8/8/8/8 w", "in check"},
        {"k7/8/8/8/8/1n6/2n5/K7 w", "no move could cause"},
    };
    for (const auto& [fen, cause] : cases) {
        const auto position = parse_fen(fen);
        ASSERT_FALSE(position) << fen;
        EXPECT_THAT(position.error().message, testing::HasSubstr(cause));
    }
}

TEST(Fen, ReadsBackInBothStyles) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Game game = random_game(seed, 30);
        for (const Position& position : game.positions()) {
            for (const FenStyle style : {FenStyle::XFen, FenStyle::Shredder}) {
                RC_ASSERT(parse_fen(to_fen(position, style), position.variant()).value() == position);
            }
        }
    }));
}

TEST(Fen, WhenDamagedIsRefusedOrStillPlayable) {
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string fen = to_fen(random_game(random.next(), 6).position());
        fen[random.below(static_cast<int>(fen.size()))] = random.pick("KQRPkqrp1278/ -wbBGg\xff");
        const auto position = parse_fen(fen);
        if (!position) {
            continue;
        }
        for (const Move move : position->legal_moves()) {
            ASSERT_TRUE(Position::from_setup(position->play(move).setup())) << fen;
        }
    }
}

}  // namespace
}  // namespace parlor::chess::test
