#include <numeric>

#include <gtest/gtest.h>

#include "chess/engine/choose_move.hpp"
#include "chess/engine/human/player.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

Move move_of(human::Manner manner, const Game& game, std::uint64_t seed) {
    const std::atomic<bool> stop = false;
    return human::Player().choose(manner, request_for(game, {}, seed), stop).result.best_move();
}

/// From 0 to 1.
double chance_to_play(human::Manner manner, const Game& game, std::string_view move) {
    const std::atomic<bool> stop = false;
    const auto odds =
        human::Player().chances(human::grade_at(manner.rating), manner.style, request_for(game), stop);
    const MoveList moves = game.position().legal_moves();
    return odds[std::ranges::find(moves, move_in(game.position(), move)) - moves.begin()] /
           std::reduce(odds.begin(), odds.end(), 0.0);
}

TEST(HumanPlayer, TakesBackAQueenAtEveryRatingAndTakesAFreeOneFrom1000) {
    for (int rating = min_elo; rating <= max_elo; rating += 100) {
        EXPECT_GT(chance_to_play({rating}, played("e4 d5 exd5 Qxd5 Qf3 Nf6 Qxd5"), "Nxd5"), 0.97) << rating;
        if (rating >= 1000) {
            EXPECT_GT(chance_to_play({rating}, played("e4 d5 Qg4"), "Bxg4"), 0.87) << rating;
        }
    }
}

TEST(HumanPlayer, DrawsByItsChancesAndRepeatsForASeed) {
    const Game game = played("e4");
    int times = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        times += move_of({1500}, game, seed) == move_in(game.position(), "e5") ? 1 : 0;
    }
    EXPECT_NEAR(times / 200.0, chance_to_play({1500}, game, "e5"), 0.1);
    EXPECT_EQ(move_of({600}, played("e4 e5 a3"), 7), move_of({600}, played("e4 e5 a3"), 7));
}

TEST(HumanPlayer, TheWeakestNeverPutsAPieceWhereAPawnTakesItEvenWhenLosing) {
    const Game game(at("r2qk2r/8/2p1p1p1/1p1p1p1p/8/2NB1N2/PP6/1K6 w - - 0 30"));
    for (const std::string_view move : {"Ne4", "Na4", "Be4", "Bc4"}) {
        EXPECT_EQ(chance_to_play({min_elo}, game, move), 0) << move;
    }
}

TEST(HumanPlayer, MatesABareKingWithQueenOrRookAtAnyRating) {
    const std::atomic<bool> stop = false;
    for (const int rating : {min_elo, 1500}) {
        for (const std::string_view fen : {"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"}) {
            Game game(at(fen));
            while (game.status() == Status::Ongoing) {
                game.play(game.position().side_to_move() == Color::White
                              ? move_of({rating}, game, 1)
                              : choose_move(Level::Hard, request_for(game), stop)->best_move());
            }
            EXPECT_EQ(game.winner(), Color::White) << rating << ' ' << fen;
        }
    }
}

TEST(HumanPlayer, AStyleMakesItsKindOfMoveLikelier) {
    using enum human::Style;
    for (const auto& [style, moves, typical] : {std::tuple{PushesPawns, "e4 e5", "d3"},
                                                {RushesQueen, "e4 e5", "Qh5"},
                                                {Defends, "e4 e5 Nf3 Nc6", "Be2"},
                                                {Trades, "e4 e5 Nf3 Nc6 Bb5 Nf6", "Bxc6"},
                                                {Attacks, "e4 e5", "Bc4"},
                                                {LovesGambits, "e4 e5", "f4"}}) {
        const Game game = played(moves);
        EXPECT_GT(chance_to_play({1200, style}, game, typical), 1.4 * chance_to_play({1200}, game, typical))
            << typical;
    }
    const Game tense = played("e4 e5 Nf3 Nc6 Bb5 Nf6");
    EXPECT_LT(chance_to_play({1200, KeepsTension}, tense, "Bxc6"), chance_to_play({1200}, tense, "Bxc6") / 2);
    const Game fried_liver = played("e4 e5 Nf3 Nc6 Bc4 Nf6");
    EXPECT_GT(chance_to_play({1200, SetsTraps}, fried_liver, "Ng5"),
              chance_to_play({1200}, fried_liver, "Ng5"));
}

TEST(HumanPlayer, KeepsToTheAllowedMovesAndReportsTheLinesAskedFor) {
    const Game game = played("e4 e5 Nf3");
    const Move odd = move_in(game.position(), "Ke7");
    const std::atomic<bool> stop = false;
    EXPECT_EQ(choose_move(Elo{2000}, request_for(game, {.root_moves = {odd}}), stop).value().best_move(),
              odd);
    std::vector<int> ranks;
    choose_move(Level::Novice, request_for(game, {.lines = 3}), stop,
                [&](const SearchResult& line) { ranks.push_back(line.rank); });
    EXPECT_EQ(ranks, (std::vector{1, 2, 3}));
}

TEST(HumanPlayer, GrowsMoreCarefulAsTheRatingRises) {
    for (int rating = min_elo; rating < max_elo; rating += 50) {
        const human::Grade lower = human::grade_at(rating);
        const human::Grade higher = human::grade_at(rating + 50);
        EXPECT_GE(higher.care, lower.care);
        EXPECT_GE(higher.nodes, lower.nodes);
        EXPECT_LE(higher.dithering_plies, lower.dithering_plies);
    }
    EXPECT_EQ(human::grade_at(0), human::grade_at(min_elo));
    EXPECT_TRUE(std::ranges::is_sorted(opponent_levels, {}, [](Level level) { return rating(level); }));
}

}  // namespace
}  // namespace parlor::chess::test
