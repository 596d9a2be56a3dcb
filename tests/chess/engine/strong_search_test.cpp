#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/engine/choose_move.hpp"
#include "chess/notation/san.hpp"
#include "chess/positions.hpp"
#include "native/threads/system_workers.hpp"

namespace parlor::chess::test {
namespace {

const std::atomic<bool> never_stopped = false;

std::vector<SearchResult> best_lines(const Game& game, SearchLimits limits, int threads = 1) {
    return strong::Engine({.hash_megabytes = 1, .threads = threads}, system_workers())
        .search({game.position(), game.history(), std::move(limits), 1}, never_stopped);
}

std::string strong_choice(const Game& game, int depth) {
    return to_san(game.position(), best_lines(game, {.depth = depth}).front().best_move());
}

/// Any change to a search, its evaluation or its weights changes this.
std::uint64_t signature(const std::function<SearchResult(const Game&)>& search) {
    std::uint64_t nodes = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        nodes += search(random_game(seed, 10)).nodes;
    }
    return nodes;
}

// Update the number only with a match that supports the change: see docs/development/chess-engine.md.
TEST(StrongSearch, KeepsItsNodeCountSignature) {
    EXPECT_EQ(signature([](const Game& game) { return best_lines(game, {.depth = 9}).front(); }), 160'473U);
}

TEST(ClassicSearch, KeepsItsNodeCountSignature) {
    for (const auto& [level, nodes] :
         {std::pair{Level::Easy, 14'586U}, {Level::Intermediate, 23'890U}, {Level::Hard, 295'352U}}) {
        const auto search = [level](const Game& game) {
            const SearchLimits limits{.use_book = false, .level_caps_time = false};
            return choose_move(level, {game.position(), game.history(), limits, 1}, never_stopped).value();
        };
        EXPECT_EQ(signature(search), nodes) << name(level);
    }
}

TEST(StrongSearch, CountsMovesToMateForEitherSide) {
    EXPECT_EQ(best_lines(Game(at("7k/8/8/8/8/8/R7/KR6 w")), {}).front().score.mate_in, 2);
    EXPECT_EQ(best_lines(Game(at("7k/R7/8/8/8/8/8/KR6 b")), {}).front().score.mate_in, -1);
    EXPECT_TRUE(best_lines(played("f3 e5 g4 Qh4"), {}).empty());
}

TEST(StrongSearch, GivesUpItsQueenForASmotheredMate) {
    const Game game = played("Nf7+ Kg8", "r6k/pp4pp/8/6N1/2Q5/8/5PPP/6K1 w");
    EXPECT_EQ(best_lines(game, {.depth = 22}).front().score.mate_in, 3);
}

TEST(StrongSearch, RepeatsAThirdTimeWhenLosing) {
    const Game game = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
    EXPECT_EQ(strong_choice(game, 5), "Ng8");
}

TEST(StrongSearch, KnowsTheFiftyMoveRuleAndThatMateOutranksIt) {
    EXPECT_EQ(best_lines(Game(at("7k/8/8/8/8/8/8/KR6 w - - 99 80")), {.depth = 4}).front().score.centipawns,
              0);
    EXPECT_EQ(best_lines(Game(at("7k/8/6K1/8/8/8/8/R7 w - - 99 80")), {.depth = 4}).front().score.mate_in, 1);
}

TEST(StrongSearch, KeepsToTheRequestsLimits) {
    EXPECT_EQ(best_lines(Game(), {.depth = 3}).front().depth, 3);
    EXPECT_EQ(best_lines(Game(), {.nodes = 5000}).front().nodes, 5000U);
    EXPECT_EQ(best_lines(Game(), {.time = std::chrono::milliseconds(0)}).front().depth, 1);
    const Move rim_pawn(Square::H2, Square::H3);
    EXPECT_EQ(best_lines(Game(), {.depth = 4, .root_moves = {rim_pawn}}).front().best_move(), rim_pawn);
}

TEST(StrongSearch, PlaysAForcedMoveAtOnceOnTheClock) {
    const std::chrono::hours ample(1);
    EXPECT_EQ(best_lines(played("e4 f5 Qh5+"), {.time = ample, .overtime = ample}).front().depth, 1);
}

TEST(StrongSearch, SearchesAsOneThreadWhereThePlatformHasNoOthers) {
    const Game game = random_game(1, 10);
    const SearchResult alone = best_lines(game, {.depth = 6}).front();
    const SearchResult unhelped =
        strong::Engine({.hash_megabytes = 1, .threads = 4})
            .search({game.position(), game.history(), {.depth = 6}, 1}, never_stopped)
            .front();
    EXPECT_EQ(unhelped.line, alone.line);
    EXPECT_EQ(unhelped.nodes, alone.nodes);
}

TEST(StrongSearch, GivesDistinctLegalLinesBestFirstOnAnyNumberOfThreads) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Game game = random_game(seed, static_cast<int>(seed % 100));
        const std::size_t moves = game.position().legal_moves().size();
        const auto lines =
            best_lines(game, {.nodes = seed % 3000, .lines = 3}, 1 + static_cast<int>(seed % 3));
        RC_ASSERT(lines.size() == std::min<std::size_t>(moves, 3));
        for (std::size_t rank = 0; rank < lines.size(); ++rank) {
            Game continued = game;
            RC_ASSERT(std::ranges::all_of(lines[rank].line, [&](Move move) { return continued.play(move); }));
            if (rank > 0) {
                RC_ASSERT(lines[rank].best_move() != lines[rank - 1].best_move());
                RC_ASSERT(lines[rank].score.centipawns <= lines[rank - 1].score.centipawns);
            }
        }
    }));
}

TEST(StrongSearch, SearchesAsIfNewOnceCleared) {
    strong::Engine engine({.hash_megabytes = 1});
    const auto nodes = [&] {
        return engine.search({Position::initial(), {}, {.depth = 7}}, never_stopped).front().nodes;
    };
    const std::uint64_t first = nodes();
    EXPECT_LT(nodes(), first);
    engine.clear();
    EXPECT_EQ(nodes(), first);
}

}  // namespace
}  // namespace parlor::chess::test
