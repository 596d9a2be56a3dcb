#include "chess/engine/mate_search.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

std::optional<SearchResult> mate_within(const Game& game, int moves) {
    const std::atomic<bool> never = false;
    SearchBudget budget({}, never);
    return find_mate({game.position(), game.history()}, moves, budget);
}

/// The definition, with no thought for speed.
bool mates_by_force(const Position& position, int moves) {
    return moves > 0 && std::ranges::any_of(position.legal_moves(), [&](Move move) {
               const Position next = position.play(move);
               const MoveList replies = next.legal_moves();
               return replies.empty() ? next.in_check() : std::ranges::all_of(replies, [&](Move reply) {
                   return mates_by_force(next.play(reply), moves - 1);
               });
           });
}

TEST(MateSearch, WithChecksAloneItMissesAQuietKeyMove) {
    const std::atomic<bool> never = false;
    const auto finds = [&](Attack attack) {
        SearchBudget budget({}, never);
        return find_mate({at("k7/8/2K5/8/8/8/8/7R w - - 0 1")}, 2, budget, attack).has_value();
    };
    EXPECT_TRUE(finds(Attack::AnyMove));
    EXPECT_FALSE(finds(Attack::ChecksOnly));
}

TEST(MateSearch, AgreesWithTheDefinitionAndItsLineMates) {
    int mates = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Game game(random_game(seed, 10 + seed % 40).position());
        const auto found = mate_within(game, 2);
        ASSERT_EQ(found.has_value(), mates_by_force(game.position(), 2)) << to_fen(game.position());
        if (found) {
            ++mates;
            EXPECT_EQ(found->score.mate_in, mates_by_force(game.position(), 1) ? 1 : 2);
            for (const Move move : found->line) {
                game.play(move);
            }
            EXPECT_EQ(game.status(), Status::Checkmate);
        }
    }
    EXPECT_GT(mates, 10);
}

TEST(MateSearch, KnowsTheDrawsThatComeFirst) {
    EXPECT_TRUE(mate_within(played("", "k7/8/2K5/8/8/8/8/1R6 w - - 97 80"), 2));
    EXPECT_FALSE(mate_within(played("", "k7/8/2K5/8/8/8/8/1R6 w - - 98 80"), 2));
}

}  // namespace
}  // namespace parlor::chess::test
