#include <gmock/gmock.h>

#include "chess/coach/practice/puzzle.hpp"
#include "chess/coach/reasons/wording.hpp"
#include "chess/coach/reviewing.hpp"
#include "chess/saves/review_cache.hpp"

namespace parlor::chess::coach::test {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

/// Of 1. e4 e5 2. Nf3 Qg5 3. Nxg5, with or without doubt about the blunder.
Review review_with_doubt(const Game& game, bool is_unsure) {
    std::vector<Analysis> positions = reviewed(game).positions;
    positions[3].runner_up = positions[4].evaluation;
    positions[3].is_unsure = is_unsure;
    return review_from(game, positions);
}

TEST(Doubt, NoMoveIsFlatlyBlamedWhereTheEngineMisjudgesThePosition) {
    // Stockfish has each within a fifth of a pawn of the move that Parlor prefers, or above it.
    const std::array<std::pair<const char*, const char*>, 3> sound{{
        {"Qb5", "2r3k1/p4pp1/1p5p/3Q4/2rB3q/2P4P/Pb3PP1/3RR1K1 w - - 2 26"},
        {"gxf6", "1r3rk1/1p4pp/p1nNbP2/2P1p3/5n2/5B2/PPN2P1P/2KRR3 b - - 0 23"},
        {"Qe3", "8/1p2R3/1kqr2pp/4Qp2/5P2/2p4P/P5P1/7K w - - 0 1"},
    }};
    int unsure = 0;
    for (const auto& [move, fen] : sound) {
        const MoveReview judged = review_game(played(move, fen), {}, never_stop).value().moves.front();
        EXPECT_TRUE(judged.verdict == MoveVerdict::Ok || judged.is_unsure()) << move;
        unsure += judged.is_unsure() ? 1 : 0;
    }
    EXPECT_GT(unsure, 0);
}

TEST(Doubt, CoversALeadWithAPawnOrNone) {
    // Each position is drawn, before the move and after it.
    for (const auto& [move, fen] : {std::pair{"Ka4", "8/8/6K1/1r6/8/kp6/8/2Q5 b - - 2 84"},
                                    {"h6", "8/7k/1R6/5p1P/5P2/r4BK1/7P/5b2 w - - 1 38"}}) {
        const MoveReview judged = review_game(played(move, fen), {}, never_stop).value().moves.front();
        EXPECT_TRUE(judged.verdict == MoveVerdict::Ok || judged.is_unsure()) << move;
    }
}

TEST(Doubt, LeavesNoInaccuracyInWhatMayBeADeadDraw) {
    const Game game = played("Kf3 Re1", "8/6k1/3R1b2/8/6KP/4p1P1/4r3/8 w - - 0 46");
    const Review review = review_game(game, {}, never_stop).value();
    EXPECT_EQ(review.moves[0].verdict, MoveVerdict::Ok);
    EXPECT_EQ(review.moves[1].verdict, MoveVerdict::Ok);
}

TEST(Doubt, IsKeptWithAStoredReview) {
    const Game game = played("e4 e5 Nf3 Qg5 Nxg5");
    storage::Store store;
    save_review(store, game, review_with_doubt(game, true));
    EXPECT_THAT(store.list("chess.reviews").front().second, HasSubstr(R"("unsure":true)"));
    EXPECT_TRUE(load_review(store, game).value().moves[3].is_unsure());
}

TEST(Doubt, DoesNotReachAPlainLossOrAMate) {
    for (const std::string_view moves : {"e4 e5 Nf3 Qg5", "e4 e5 Ba6", "f3 e5 g4"}) {
        EXPECT_TRUE(reviewed(played(moves)).moves.back().is_sure_mistake()) << moves;
    }
}

TEST(Doubt, LeavesTheFactsAndTurnsEachJudgementIntoAPreference) {
    const Game game = played("e4 d5");
    const auto said = [&](Claim claim, std::string_view moves, int key_ply) {
        const std::vector<Move> line = played("e4 d5 " + std::string(moves)).moves();
        return Voice().blame(game.position(), {.claim = claim,
                                               .line = {line.begin() + 2, line.end()},
                                               .key_ply = key_ply,
                                               .piece = PlacedPiece{PieceType::Pawn, Square::D5},
                                               .is_unsure = true});
    };
    const std::string doubt = " But the position is hard to judge.";
    EXPECT_EQ(said(Claim::None, "exd5 Qxd5", 0), "The engine prefers 2. exd5 Qxd5." + doubt);
    EXPECT_EQ(said(Claim::Material, "exd5", 0),
              "The engine prefers exd5, which takes the pawn on d5." + doubt);
    EXPECT_EQ(said(Claim::LostCastling, "Ke2 dxe4", 1), "This gives up the right to castle." + doubt);
    for (const auto& [claim, key_ply] : {std::pair{Claim::EvenTrade, 0},
                                         {Claim::WrongCapturer, 0},
                                         {Claim::Bait, 1},
                                         {Claim::LostPawnEnding, 1}}) {
        const std::string sentence = said(claim, "exd5 Qxd5", key_ply);
        EXPECT_THAT(sentence, EndsWith(doubt));
        for (const char* judgement : {"better", "wrong", "helps", "is lost"}) {
            EXPECT_THAT(sentence, Not(HasSubstr(judgement)));
        }
    }
}

TEST(Doubt, MakesNoPuzzleAndNoPunishment) {
    const Game game = played("e4 e5 Nf3 Qg5 Nxg5");
    const Review sure = review_with_doubt(game, false);
    EXPECT_EQ(find_puzzles(game, sure, Color::Black).size(), 1);
    EXPECT_EQ(sure.moves[4].praise.value().merit, Merit::Punishment);

    const Review unsure = review_with_doubt(game, true);
    EXPECT_EQ(unsure.moves[3].verdict, MoveVerdict::Blunder);
    EXPECT_TRUE(find_puzzles(game, unsure, Color::Black).empty());
    EXPECT_FALSE(unsure.moves[4].praise);
}

}  // namespace
}  // namespace parlor::chess::coach::test
