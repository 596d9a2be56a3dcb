#include <gmock/gmock.h>

#include "chess/coach/hint.hpp"
#include "chess/coach/reasons/gains.hpp"
#include "chess/coach/reasons/wording.hpp"
#include "chess/coach/reviewing.hpp"

namespace parlor::chess::coach::test {
namespace {

std::string praise_of_last(std::string_view moves, std::string_view fen = start_fen) {
    const Game game = played(moves, fen);
    const auto praise = reviewed(game).moves.back().praise;
    return praise ? Voice().praise(game.positions()[game.moves().size() - 1], *praise) : "";
}

std::string hint_in(std::string_view fen) {
    const Game game(at(fen));
    const Explanation hint = find_hint(game, 20'000, never_stop).value();
    return Voice().hint_idea(game.position(), hint) + " / " + Voice().achievement(game.position(), hint);
}

TEST(Praise, IsForATacticAPunishmentOrASacrifice) {
    EXPECT_EQ(praise_of_last("Nc7", "r3k3/5ppp/8/1N6/8/8/5PPP/6K1 w - - 0 1"),
              "Nc7+ forks the king on e8 and the rook on a8.");
    EXPECT_EQ(praise_of_last("e4 e5 Nf3 Qg5 Nxg5"), "This punishes the last move. Nxg5 wins a queen.");
    EXPECT_EQ(praise_of_last("Qg8", "r4r1k/6pp/7N/8/2Q5/8/5PPP/6K1 w - - 0 1"),
              "A sound sacrifice of the queen on g8. Qg8+ forces a smothered mate in 2.");
}

TEST(Praise, AMoveThatWinsNothingPunishesOnlyWithAClearEdge) {
    const Game game = played("g5", "7k/R7/4rp2/8/3B2P1/p5K1/r4P2/8 w - - 0 42");
    const auto praise_at = [&](int centipawns) {
        const Analysis best{.evaluation = {centipawns}, .line = game.moves(), .runner_up = Evaluation{-120}};
        return praise_for(Scene{game.start()}, best, best.evaluation, true);
    };
    EXPECT_FALSE(praise_at(31));
    EXPECT_EQ(praise_at(150).value().merit, Merit::Punishment);
}

TEST(Praise, IsForAPerpetualCheckAndNotForThePawnThatItTakes) {
    const Game game = played("Bxf2 Kf1 Be3 Ke1 Bf2 Kf1",
                             "1k3r2/ppp3pp/B1np3n/2b1p3/Q3P1b1/2P5/PP1P1PPP/RNB1K2R b - - 0 12");
    const auto praise =
        praise_for({game.start()}, {.line = game.moves(), .runner_up = Evaluation{600}}, {}, true);
    EXPECT_EQ(Voice().praise(game.start(), praise.value()), "Bxf2+ starts a perpetual check.");
}

TEST(Praise, IsForASacrificeThatOnlyDrawsOnlyIfAllElseLoses) {
    const Game game =
        played("Nf6 gxf6 Qg4 Kh8 Qh4 f5", "r1b2rk1/pp3ppp/n1p1p3/3nP3/2pBNP2/q3P1P1/P5BP/R2Q1R1K w - - 1 17");
    const auto praise_beside = [&](int others) {
        return praise_for({game.start()}, {.line = game.moves(), .runner_up = Evaluation{others}}, {}, false);
    };
    EXPECT_FALSE(praise_beside(-120));
    EXPECT_EQ(praise_beside(-400).value().merit, Merit::Sacrifice);
}

TEST(Praise, IsForTheOnlyMoveThatHolds) {
    EXPECT_THAT(praise_of_last("Ke8", "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1"),
                ::testing::StartsWith("The only good move"));
}

TEST(Praise, DoesNotCallAMoveTheOnlyOneWhereAnotherJustWastesTime) {
    // Kh3 wins too, by coming back and playing g3.
    const Game game = played("g3", "8/8/6kp/8/6PK/8/6P1/8 w - - 0 1");
    const Scene scene{game.start()};
    EXPECT_FALSE(praise_for(scene, {.evaluation = {500}, .line = game.moves(), .runner_up = Evaluation{3}},
                            {500}, false));
    EXPECT_TRUE(praise_for(scene, {.evaluation = {500}, .line = game.moves(), .runner_up = Evaluation{-200}},
                           {500}, false));
}

TEST(Praise, IsNotForTakingBackOrForOneOfManyGoodMoves) {
    EXPECT_EQ(praise_of_last("a3 d5 e4 dxe4 d3 exd3 Qxd3 Qxd3 Bxd3"), "");
    EXPECT_EQ(praise_of_last("a3 e5 e4"), "");
}

TEST(Hint, DoesNotSayThatAPawnIsWonWhereItCanSimplyBeTakenBack) {
    const Game game = played("e4 d5");
    const std::vector<Move> moves = played("e4 d5 exd5 c6 dxc6 Nxc6").moves();
    EXPECT_FALSE(gain_of({game.position()}, {{60}, {moves.begin() + 2, moves.end()}}));
}

TEST(Hint, GivesTheIdeaAndThePieceBeforeTheMove) {
    EXPECT_EQ(hint_in("r3k3/5ppp/8/1N6/8/8/5PPP/6K1 w - - 0 1"),
              "There is a fork. Look at the knight on b5. / Nc7+ forks the king on e8 and the rook on a8.");
    EXPECT_EQ(hint_in("6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1"),
              "You can give checkmate. Look at the rook on d1. / Rd8# is a back-rank mate.");
    EXPECT_THAT(hint_in("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"),
                ::testing::StartsWith("You are threatened with mate."));
    EXPECT_FALSE(find_hint(played(scholars_mate), 1000, never_stop));
}

}  // namespace
}  // namespace parlor::chess::coach::test
