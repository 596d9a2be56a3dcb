#include <gtest/gtest.h>

#include "chess/engine/choose_move.hpp"
#include "chess/engine/grades.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

SearchResult reply_of(Level level, const Game& game, std::uint64_t seed) {
    const std::atomic<bool> stop = false;
    return choose_move(level, {game.position(), game.history(), {.level_caps_time = false}, seed}, stop)
        .value();
}

/// In how many of 40 tries the level plays `move`.
int times_played(Level level, std::string_view fen, std::string_view move) {
    int times = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        times += reply_of(level, Game(at(fen)), seed).best_move() == move_in(at(fen), move) ? 1 : 0;
    }
    return times;
}

TEST(Handicap, FindsLongDiagonalsAndSecondAttackersElusiveAndPawnsPlain) {
    const Position position = at("7k/6n1/8/8/8/2n5/1P6/B3K1R1 w");
    const auto of = [&](std::string_view move, int captures) {
        return strong::elusiveness(position, move_in(position, move), {.captures = captures});
    };
    EXPECT_EQ(of("bxc3", 0), 0);
    EXPECT_EQ(of("bxc3", 1), 0);
    EXPECT_GT(of("bxc3", 2), 0);
    EXPECT_GT(of("Rxg7", 0), of("Rg3", 0));
    const Position open = at("7k/6n1/8/8/8/8/8/B3K1R1 w");
    EXPECT_GT(strong::elusiveness(open, move_in(open, "Bd4"), {}),
              strong::elusiveness(open, move_in(open, "Rg4"), {}));
}

TEST(Handicap, NoviceMissesARookAcrossTheBoardButNotOneNextToAPawn) {
    constexpr std::string_view far = "r5k1/5ppp/8/8/8/8/5PBP/6K1 w";
    EXPECT_LT(times_played(Level::Novice, far, "Bxa8"), 20);
    EXPECT_GT(times_played(Level::Expert, far, "Bxa8"), 35);
    EXPECT_EQ(times_played(Level::Novice, "6k1/5ppp/8/8/8/4r3/5PBP/6K1 w", "fxe3"), 40);
}

TEST(Handicap, NoviceNeverPutsAPieceWhereAPawnTakesItEvenWhenLosing) {
    const Game game(at("r2qk2r/8/2p1p1p1/1p1p1p1p/8/2NB1N2/PP6/1K6 w"));
    const Bitboard guarded =
        pawn_attacks(Color::Black, game.position().board().pieces(Color::Black, PieceType::Pawn));
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Move move = reply_of(Level::Novice, game, seed).best_move();
        EXPECT_FALSE(contains(guarded, move.to()) &&
                     game.position().board().type_at(move.from()) != PieceType::Pawn)
            << seed;
    }
}

TEST(Handicap, NoviceAndBeginnerLeaveTheBookAfterFourPlies) {
    for (const Level level : {Level::Novice, Level::Beginner}) {
        EXPECT_TRUE(reply_of(level, played("e4 e5 Nf3"), 1).from_book);
        EXPECT_FALSE(reply_of(level, played("e4 e5 Nf3 Nc6"), 1).from_book);
    }
    EXPECT_TRUE(reply_of(Level::Expert, played("e4 e5 Nf3 Nc6"), 1).from_book);
}

TEST(Handicap, NoviceMatesABareKingWithQueenOrRook) {
    for (const std::string_view fen : {"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"}) {
        Game game(at(fen));
        while (game.status() == Status::Ongoing) {
            const bool attacking = game.position().side_to_move() == Color::White;
            game.play(reply_of(attacking ? Level::Novice : Level::Hard, game, 1).best_move());
        }
        EXPECT_EQ(game.winner(), Color::White) << fen;
    }
}

TEST(Handicap, LightensAsTheRatingRises) {
    for (int points = min_elo - 50; points < max_elo + 50; points += 50) {
        const strong::Handicap lower = handicap_for({points});
        const strong::Handicap higher = handicap_for({points + 50});
        EXPECT_GE(higher.nodes, lower.nodes);
        EXPECT_LE(higher.oversight_percent, lower.oversight_percent);
        EXPECT_LE(higher.misjudgement, lower.misjudgement);
        EXPECT_EQ(higher != lower, points >= min_elo && points < max_elo);
    }
    EXPECT_TRUE(std::ranges::is_sorted(opponent_levels, {}, [](Level level) { return rating(level); }));
}

}  // namespace
}  // namespace parlor::chess::test
