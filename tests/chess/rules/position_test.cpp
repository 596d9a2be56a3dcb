#include "chess/rules/position.hpp"

#include <set>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/positions.hpp"
#include "chess/rules/chess960.hpp"
#include "chess/rules/perft.hpp"

namespace parlor::chess::test {
namespace {

bool allows(std::string_view fen, std::string_view move) {
    return read_move(at(fen), move).has_value();
}

TEST(Position, CountsTheKnownNumberOfGamesFromTheStart) {
    const std::vector<std::uint64_t> counts{1, 20, 400, 8902, 197'281, 4'865'609};
    for (int depth = 0; depth < std::ssize(counts); ++depth) {
        EXPECT_EQ(perft(Position::initial(), depth), counts[depth]);
    }
}

TEST(Castling, MovesKingAndRookAndEndsBothRights) {
    EXPECT_EQ(to_fen(played("O-O-O", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1").position()),
              "r3k2r/8/8/8/8/8/8/2KR3R b kq - 1 1");
}

TEST(Castling, IsRefusedOutOfThroughAndIntoCheck) {
    EXPECT_FALSE(allows("k3r3/8/8/8/8/8/8/4K2R w K -", "O-O"));
    EXPECT_FALSE(allows("k4r2/8/8/8/8/8/8/4K2R w K -", "O-O"));
    EXPECT_FALSE(allows("k5r1/8/8/8/8/8/8/4K2R w K -", "O-O"));
    EXPECT_TRUE(allows("k6r/8/8/8/8/8/8/4K2R w K -", "O-O"));
}

TEST(Castling, NeedsTheRooksPathEmptyButNotSafe) {
    EXPECT_TRUE(allows("1r5k/8/8/8/8/8/8/R3K3 w Q -", "O-O-O"));
    EXPECT_FALSE(allows("7k/8/8/8/8/8/8/RN2K3 w Q -", "O-O-O"));
}

TEST(Castling, IsLostWhenTheRookMovesOrIsTaken) {
    EXPECT_EQ(played("Rxh8+", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -").position().castling_rooks(),
              bit(Square::A1) | bit(Square::A8));
}

TEST(Castling, InChess960MaySwapKingAndRookOrLeaveTheKingStanding) {
    EXPECT_EQ(to_fen(played("O-O", "k7/8/8/8/8/8/4PPP1/4BKR1 w G -").position()),
              "k7/8/8/8/8/8/4PPP1/4BRK1 b - - 1 1");
    EXPECT_EQ(to_fen(played("O-O", "k7/8/8/8/8/8/8/6KR w H -").position()), "k7/8/8/8/8/8/8/5RK1 b - - 1 1");
}

TEST(Castling, InChess960IsRefusedWhenTheRookShieldsTheKing) {
    EXPECT_FALSE(allows("7k/8/8/8/8/8/8/rRK5 w B -", "O-O-O"));
    EXPECT_FALSE(allows("7k/8/8/8/8/8/8/qR2K3 w B -", "O-O-O"));
}

TEST(EnPassant, RemovesThePawnThatPassedAndLastsOneMove) {
    EXPECT_FALSE(played("e4 a6 e5 d5 exd6").position().piece_at(Square::D5));
    EXPECT_EQ(played("e4 a6 e5 d5").position().en_passant(), Square::D6);
    EXPECT_FALSE(played("e4 a6 e5 d5 h3 h6").position().en_passant());
}

TEST(EnPassant, IsNotOfferedWhenItWouldExposeTheKing) {
    EXPECT_FALSE(played("c5", "7k/2p5/8/KP5r/8/8/8/8 b - -").position().en_passant());
    EXPECT_FALSE(played("e4").position().en_passant());
}

TEST(EnPassant, MayTakeAPawnThatGivesCheck) {
    EXPECT_TRUE(allows("7k/8/8/2pP4/3K4/8/8/8 w - c6", "dxc6"));
}

TEST(Position, OffersAllFourPromotions) {
    EXPECT_EQ(at("7k/P7/8/8/8/8/8/7K w").tactical_moves().size(), 4U);
}

TEST(Position, LetsOnlyTheKingAnswerADoubleCheck) {
    const Position position = at("4r2k/8/8/8/8/3n4/8/3QK3 w");
    ASSERT_TRUE(position.has_legal_move());
    for (const Move move : position.legal_moves()) {
        EXPECT_EQ(move.from(), Square::E1);
    }
}

TEST(Position, HoldsTheMostMovesKnown) {
    EXPECT_EQ(at("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w").legal_moves().size(), 218U);
}

TEST(Position, ReachedByPlayEqualsOneBuiltAfreshKeyIncluded) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Game game = random_game(seed, 80);
        for (const Position& position : game.positions()) {
            RC_ASSERT(Position::from_setup(position.setup()).value() == position);
        }
    }));
}

TEST(Position, CountsTheSameMovesAsItListsAndTheSameForEitherColour) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Position position = random_game(seed, static_cast<int>(seed % 40)).position();
        std::uint64_t listed = 0;
        for (const Move move : position.legal_moves()) {
            listed += position.play(move).legal_moves().size();
        }
        RC_ASSERT(perft(position, 2) == listed);
        RC_ASSERT(perft(mirrored(position), 2) == listed);
    }));
}

TEST(Position, TacticalMovesAreExactlyTheCapturesAndPromotions) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Game game = random_game(seed, 30);
        for (const Position& position : game.positions()) {
            const MoveList tactical = position.tactical_moves();
            std::size_t expected = 0;
            for (const Move move : position.legal_moves()) {
                if (position.captured_by(move) || move.promotion()) {
                    RC_ASSERT(tactical.contains(move));
                    ++expected;
                }
            }
            RC_ASSERT(tactical.size() == expected);
        }
    }));
}

TEST(Chess960, NumbersItsStartsInTheUsualWay) {
    const auto back_rank = [](int number) { return to_fen(chess960_start(number)).substr(0, 8); };
    EXPECT_EQ(back_rank(0), "bbqnnrkr");
    EXPECT_EQ(back_rank(518), "rnbqkbnr");
    EXPECT_EQ(back_rank(959), "rkrnnqbb");
    std::set<std::string> ranks;
    for (int number = 0; number < chess960_starts; ++number) {
        ranks.insert(back_rank(number));
        EXPECT_EQ(count(chess960_start(number).castling_rooks()), 4);
        EXPECT_EQ(
            count(chess960_start(number).board().pieces(Color::White, PieceType::Bishop) & dark_squares), 1);
    }
    EXPECT_EQ(ranks.size(), 960U);
}

}  // namespace
}  // namespace parlor::chess::test
