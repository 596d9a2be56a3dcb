#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/engine/strong/exchange.hpp"
#include "chess/engine/strong/move_picker.hpp"
#include "chess/engine/strong/transposition_table.hpp"
#include "chess/engine/strong/values.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

TEST(StrongEvaluation, TreatsBothColoursAlikeWhateverItHasCached) {
    strong::Evaluator used;
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        const Game game = random_game(seed, static_cast<int>(seed % 150));
        for (const Position& position : game.positions()) {
            RC_ASSERT(used(position) == used(mirrored(position)));
        }
        RC_ASSERT(used(game.position()) == strong::Evaluator()(game.position()));
    }));
}

TEST(StrongEvaluation, KnowsLeadsThatCannotWin) {
    strong::Evaluator evaluate;
    const int with_right_bishop = evaluate(at("7k/8/8/7P/8/8/8/2B1K3 w"));
    EXPECT_GT(with_right_bishop, 300);
    EXPECT_LT(evaluate(at("7k/8/8/7P/8/8/8/3BK3 w")), 50);
    EXPECT_LT(evaluate(at("7k/8/8/8/8/8/8/1NN1K3 w")), 150);
    EXPECT_GT(evaluate(at("7k/8/8/8/8/8/8/1NB1K3 w")), evaluate(at("k7/8/8/8/8/8/8/1NB1K3 w")));
}

TEST(StrongExchange, CountsEveryAttackerAndWhatStandsBehindIt) {
    const auto wins = [](std::string_view fen, std::string_view move, int threshold) {
        return strong::exchange_wins(at(fen), move_in(at(fen), move), threshold);
    };
    EXPECT_TRUE(wins("3r3k/8/8/3p4/8/8/3R4/K2R4 w", "Rxd5", 100));
    EXPECT_FALSE(wins("3r3k/8/8/3p4/8/8/3R4/K2R4 w", "Rxd5", 101));
    EXPECT_FALSE(wins("3r3k/3r4/8/3p4/8/8/3R4/K2R4 w", "Rxd5", 0));
    EXPECT_TRUE(wins("8/8/4k3/3p4/8/8/3R4/K2R4 w", "Rxd5", 100));
    EXPECT_FALSE(wins("8/8/4k3/3p4/8/8/3R4/K7 w", "Rxd5", 0));
}

TEST(StrongMovePicker, HandsOutEveryMoveOnceWhateverIsRemembered) {
    const auto history = std::make_unique<strong::MoveHistory>();
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        const Position position = random_game(seed, static_cast<int>(seed % 80)).position();
        const MoveList moves = position.legal_moves();
        const strong::MoveContext context{};
        const Move remembered = seed % 2 == 0 && !moves.empty() ? moves[0] : Move(Square::A1, Square::H7);
        strong::MovePicker picker(position, moves, *history, context, remembered, {Square::E2, Square::E4});
        std::vector<Move> picked;
        while (const auto move = picker.next()) {
            picked.push_back(*move);
        }
        RC_ASSERT(std::ranges::is_permutation(picked, moves));
    }));
}

TEST(TranspositionTable, CountsAMateFromWhereverItIsFound) {
    strong::TranspositionTable table(1);
    const Key key = Position::initial().key();
    table.store(key, 4, {.value = strong::mate_value - 9, .depth = 5, .bound = strong::Bound::Exact});
    EXPECT_EQ(table.find(key, 2).value().value, strong::mate_value - 7);
    EXPECT_FALSE(table.find(key + 1, 2));
    table.clear();
    EXPECT_FALSE(table.find(key, 2));
}

}  // namespace
}  // namespace parlor::chess::test
