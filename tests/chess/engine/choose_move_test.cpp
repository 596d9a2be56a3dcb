#include "chess/engine/choose_move.hpp"

#include <set>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/notation/san.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

SearchResult think(Level level, const Game& game, SearchLimits limits = {}, std::uint64_t seed = 1) {
    limits.use_book = false;
    const std::atomic<bool> stop = false;
    return choose_move(level, {game.position(), game.history(), limits, seed}, stop).value();
}

SearchResult think(Level level, std::string_view fen) {
    return think(level, Game(at(fen)));
}

std::string choice(Level level, const Game& game, std::uint64_t seed = 1) {
    return to_san(game.position(), think(level, game, {}, seed).best_move());
}

TEST(ChooseMove, ReportsEachDepthUpToTheLevelsCap) {
    for (const auto& [level, depth] :
         {std::pair{Level::Easy, 1}, {Level::Intermediate, 3}, {Level::Hint, 4}, {Level::Hard, 5}}) {
        int reported = 0;
        const std::atomic<bool> stop = false;
        choose_move(level, {Position::initial(), {}, {.use_book = false}}, stop,
                    [&](const SearchResult& result) { EXPECT_EQ(result.depth, ++reported); });
        EXPECT_EQ(reported, depth);
        EXPECT_EQ(parse_level(name(level)), level);
    }
}

TEST(ChooseMove, HasNothingToPlayAfterMate) {
    const std::atomic<bool> stop = false;
    EXPECT_FALSE(choose_move(Level::Hard, {played("f3 e5 g4 Qh4").position()}, stop));
}

TEST(ChooseMove, TakesTheNearestMateAtEveryLevel) {
    for (const Level level : opponent_levels) {
        EXPECT_EQ(choice(level, played("f3 e5 g4")), "Qh4#");
    }
}

TEST(ChooseMove, CountsMovesToMateForEitherSide) {
    EXPECT_EQ(think(Level::Hard, "7k/8/8/8/8/8/R7/KR6 w").score.mate_in, 2);
    EXPECT_EQ(think(Level::Hard, "7k/R7/8/8/8/8/8/KR6 b").score.mate_in, -1);
}

TEST(ChooseMove, SeesTheRecaptureEvenAtOnePly) {
    EXPECT_NE(choice(Level::Easy, played("e4 e5 Qh5 Nc6")), "Qxe5+");
    EXPECT_EQ(choice(Level::Easy, played("e4 e5 Qh5 Nf6 a3")), "Nxh5");
}

TEST(ChooseMove, FindsAFork) {
    EXPECT_EQ(choice(Level::Intermediate, played("", "r3k3/7p/8/3N4/8/8/7P/4K3 w")), "Nc7+");
}

TEST(ChooseMove, EasyStepsUpOnlyWhenItsOpponentIsLosingByMoreThanTwoPawns) {
    EXPECT_EQ(think(Level::Easy, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w").depth, 3);
    EXPECT_EQ(think(Level::Easy, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b").depth, 1);
    EXPECT_EQ(think(Level::Easy, "rnbqkbnr/1ppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w").depth, 1);
}

TEST(ChooseMove, RepeatsAThirdTimeWhenLosing) {
    const Game game = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
    EXPECT_EQ(choice(Level::Intermediate, game), "Ng8");
    EXPECT_EQ(think(Level::Intermediate, game).score.centipawns, 0);
}

TEST(ChooseMove, KnowsTheFiftyMoveRuleAndThatMateOutranksIt) {
    EXPECT_EQ(think(Level::Hard, "7k/8/8/8/8/8/8/KR6 w - - 99 80").score.centipawns, 0);
    EXPECT_EQ(think(Level::Hard, "7k/8/6K1/8/8/8/8/R7 w - - 99 80").score.mate_in, 1);
}

TEST(ChooseMove, PicksAmongEqualMovesBySeed) {
    const Game two_mates(at("7k/8/6K1/8/8/8/8/RR6 w"));
    std::set<std::string> chosen;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const std::string move = choice(Level::Hard, two_mates, seed);
        EXPECT_EQ(choice(Level::Hard, two_mates, seed), move);
        chosen.insert(move);
    }
    EXPECT_EQ(chosen, (std::set<std::string>{"Ra8#", "Rb8#"}));
}

TEST(ChooseMove, KeepsToTheRequestsLimits) {
    EXPECT_EQ(think(Level::Hard, Game(), {.depth = 2}).depth, 2);
    EXPECT_EQ(think(Level::Hard, Game(), {.nodes = 500}).nodes, 500U);
    EXPECT_EQ(think(Level::Hard, Game(), {.time = std::chrono::milliseconds(0)}).depth, 1);
    const Move rim_pawn(Square::H2, Square::H3);
    EXPECT_EQ(think(Level::Hard, Game(), {.root_moves = {rim_pawn}}).best_move(), rim_pawn);
}

TEST(ChooseMove, AnswersFromTheLastFinishedDepthWhenStopped) {
    std::atomic<bool> stop = false;
    const auto result = choose_move(Level::Hard, {Position::initial(), {}, {.use_book = false}}, stop,
                                    [&](const SearchResult& found) { stop = found.depth == 2; });
    EXPECT_EQ(result.value().depth, 2);
}

TEST(ChooseMove, AlwaysGivesALegalLine) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Game game = random_game(seed, static_cast<int>(seed % 100));
        RC_PRE(game.position().has_legal_move());
        const SearchResult result = think(Level::Hard, game, {.nodes = seed % 5000}, seed);
        RC_ASSERT(!result.line.empty());
        for (const Move move : result.line) {
            RC_ASSERT(game.play(move));
        }
    }));
}

TEST(ChooseMove, EasyMatesABareKingWithQueenOrRook) {
    for (const std::string_view fen : {"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"}) {
        Game game(at(fen));
        while (game.status() == Status::Ongoing) {
            game.play(think(game.position().side_to_move() == Color::White ? Level::Easy : Level::Hard, game)
                          .best_move());
        }
        EXPECT_EQ(game.winner(), Color::White) << fen;
    }
}

}  // namespace
}  // namespace parlor::chess::test
