#include <gmock/gmock.h>

#include "chess/coach/reasons/wording.hpp"
#include "chess/coach/reviewing.hpp"

namespace parlor::chess::coach::test {
namespace {

/// A bad move, with the engine's lines given, so that each condition can be tried alone.
struct Slip {
    std::string_view fen;
    std::string_view punished;  ///< the move and what follows
    std::string_view better;
    Evaluation before{0};
    Evaluation after{-300};
};

Explanation explained(const Slip& slip) {
    const std::vector<Move> punished = played(slip.punished, slip.fen).moves();
    return explain({at(slip.fen)}, punished.front(), {slip.before, played(slip.better, slip.fen).moves()},
                   {slip.after, {punished.begin() + 1, punished.end()}});
}

std::string said(const Slip& slip) {
    return Voice().blame(at(slip.fen), explained(slip));
}

std::string_view motif(const Slip& slip) {
    return motif_name(explained(slip));
}

TEST(Explanation, NamesAHangingPiece) {
    const Slip knight{"3r2k1/5ppp/8/8/8/5N2/5PPP/6K1 w - - 0 1", "Nd4 Rxd4 g3", "g3 g6"};
    EXPECT_EQ(said(knight), "This leaves the knight on d4 hanging: Rxd4 takes it.");
    EXPECT_EQ(numbered_moves(at(knight.fen), explained(knight).line, Medium::File), "1. Nd4 Rxd4");

    EXPECT_EQ(said({"6k1/5ppp/8/2p5/8/2P2N2/5PPP/6K1 w - - 0 1", "Nd4 cxd4 cxd4 g6", "g3 g6"}),
              "This leaves the knight on d4 hanging: cxd4 takes it.");
    EXPECT_EQ(said({"6k1/8/8/8/3p4/8/2P5/6K1 w - - 0 1", "c4 dxc3 Kf1", "Kf2 Kf7"}),
              "This leaves the pawn on c4 hanging: dxc3 takes it.");
}

TEST(Explanation, ADefenderThatCanStillTakeBackIsNotDrawnAway) {
    // From f2 the queen sees c2 again as soon as the other queen lands there.
    EXPECT_EQ(said({"1k2r3/1p3p2/1Pp2n2/2Qpqn1p/8/5PPB/P1N3K1/R7 w - - 2 31",
                    "f4 Qe2 Qf2 Qxc2 Bxf5 Qxf5",
                    "Bxf5 Qxf5 Nxd4 Qd7",
                    {200},
                    {-760}}),
              "This allows Qe2+, which wins material.");
}

TEST(Explanation, AStepByTheKingIsNotCalledAThreat) {
    constexpr std::string_view fen = "r5k1/p4ppp/8/8/8/8/P4PPP/R5K1 w - - 0 1";
    const auto claim_with = [&](const std::string& reply) {
        const std::vector<Move> line = played("h3 " + reply, fen).moves();
        const Analysis best{.line = played("h4", fen).moves(), .threat = line.back()};
        return explain({at(fen)}, line.front(), best, {{-300}, {line.back()}}).claim;
    };
    EXPECT_EQ(claim_with("Rb8"), Claim::Threat);
    EXPECT_EQ(claim_with("Kh8"), Claim::None);
}

TEST(Explanation, AQueenThatFacesAQueenOffersATradeThoughItIsTakenAMoveLater) {
    EXPECT_THAT(said({"r1b1kb1r/pppp1pp1/5q1p/8/3QP3/2N5/PPP2PPP/R3KB1R w KQkq - 0 9",
                      "e5 Qb6 O-O-O Qxd4 Rxd4 Bc5",
                      "Qd2 Bb4 O-O-O O-O",
                      {120},
                      {0}}),
                ::testing::HasSubstr("Qb6, which offers a trade of queens"));
}

TEST(Explanation, AMoveThatTakesNoPartInAnAttackDoesNotStartIt) {
    constexpr std::string_view fen = "2r3k1/p4p1p/4b1p1/6q1/3RQ3/1P3B1P/P4PP1/2rR3K w - - 0 1";
    EXPECT_THAT(said({fen, "Qb7 Qa5", "Kh2 a6 Rd8 Rxd8 Rxd8 Qxd8", {150}, {0}}),
                ::testing::Not(::testing::HasSubstr("attack on the king")));
}

TEST(Explanation, ATacticThatFollowsAQuietMoveInTheMiddleOfALineIsNotNamed) {
    constexpr std::string_view fen = "3rr1k1/2R2p2/p2n1Q1p/6p1/3p4/1P4P1/P2qbPBP/B3R1K1 w - - 4 31";
    EXPECT_THAT(said({fen, "Rcc1 Nb5", "Rxe2 Rxe2 Bf1 Rxf2 Qxd8 Kg7 Qxd6 Qe3", {500}, {0}}),
                ::testing::Not(::testing::HasSubstr("forks")));
}

TEST(Explanation, ATrapThatNeedsTwoObligingRepliesIsNotNamed) {
    constexpr std::string_view fen = "rnbqk2r/p3bpp1/3p3p/1Np5/2p1P3/4BN1P/PPP2PP1/R2Q1RK1 w kq - 0 12";
    EXPECT_THAT(said({fen, "a3 O-O", "e5 d5 Nd6 Bxd6 Qxd5 Be7 Qxa8 O-O", {400}, {100}}),
                ::testing::Not(::testing::HasSubstr("traps")));
}

TEST(Explanation, AGainThatNeedsTwoQuietMovesIsNotClaimed) {
    // After f4, d3 would break the pin.
    constexpr std::string_view fen = "r2qkbnr/ppp3pp/3p1p2/1P1P2N1/2np4/8/P4PPP/R1BQKBNR w KQkq - 0 10";
    EXPECT_THAT(said({fen, "a3 Nb6", "Qe2 Ne5 Ne6 Qd7 f4 Rc8 fxe5 dxe5 Nxf8 Kxf8", {800}, {400}}),
                ::testing::Not(::testing::HasSubstr("wins")));
}

TEST(Explanation, WhatIsTakenWithAWinningGameWasNoBait) {
    constexpr std::string_view fen = "r3k2r/1pp1qppp/p2p4/3n4/8/5N2/PPP2PPP/R2Q1RK1 w kq - 0 13";
    EXPECT_NE(motif({fen, "Qxd5 c6 Qg5 Qxg5 Nxg5 f6", "a3 O-O", {750}, {500}}), "bait-taken");
    EXPECT_EQ(motif({fen, "Qxd5 c6 Qg5 Qxg5 Nxg5 f6", "a3 O-O", {0}, {-200}}), "bait-taken");
}

TEST(Explanation, ATacticThatFollowsAFreeReplyIsNotNamed) {
    constexpr std::string_view fen = "2rq1rk1/pp1bbppp/2n2n2/3pN3/2pP1P2/2N3PP/PP2P1BK/R1BQ1R2 b - - 0 12";
    EXPECT_EQ(said({fen, "Qa5 Nxd7 Nxd7 Nxd5 Nb6 Nxe7 Nxe7 Bxb7 Rb8 Bg2", "Be8 a3", {50}, {300}}),
              "This allows Nxd7, which wins material.");
}

TEST(Explanation, ATradeOrADoomedPieceIsNotHanging) {
    // An even trade, with the recapture in the line and beyond its end.
    constexpr std::string_view defended = "6k1/5ppp/2n5/8/8/2P2N2/5PPP/6K1 w - - 0 1";
    EXPECT_EQ(said({defended, "Nd4 Nxd4 cxd4 g6", "g3 g6"}), "Better was 1. g3 g6.");
    EXPECT_NE(motif({defended, "Nd4 Nxd4", "g3 g6"}), "hanging");
    // The move took as much as it gave.
    EXPECT_NE(motif({"6k1/5ppp/8/2p5/3n4/5N2/5PPP/6K1 w - - 0 1", "Nxd4 cxd4 g3", "g3 g6"}), "hanging");
    // The piece is won back elsewhere.
    EXPECT_NE(motif({"3r2k1/5pp1/7p/b7/1P6/5N2/5PPP/6K1 w - - 0 1", "Nd4 Rxd4 bxa5 g6", "g3 Bb6"}),
              "hanging");
    // It is lost after the better move too.
    EXPECT_NE(motif({"3r2k1/5ppp/8/8/3N4/8/5PPP/6K1 w - - 0 1", "h3 Rxd4 g3", "g3 Rxd4 h3"}), "hanging");
}

TEST(Explanation, MaterialMustAccountForTheEvaluation) {
    constexpr std::string_view queen = "3r2k1/5ppp/8/8/8/4Q3/5PPP/6K1 w - - 0 1";
    EXPECT_EQ(motif({queen, "Qd4 Rxd4 g3", "g3 g6", {400}, {-500}}), "hanging");
    EXPECT_NE(motif({queen, "Qd4 Rxd4 g3", "g3 g6", {60}, {0}}), "hanging");
    EXPECT_NE(motif({"6k1/8/8/8/3p4/8/2P5/6K1 w - - 0 1", "c4 dxc3 Kf1", "Kf2 Kf7", {0}, {-900}}), "hanging");
}

TEST(Explanation, NamesAFork) {
    const Slip knight{"6k1/5ppp/8/8/1n6/8/5PPP/R3K3 w - - 0 1", "h3 Nc2+ Kd2 Nxa1 g3", "Kd2 g6"};
    EXPECT_EQ(said(knight), "This allows Nc2+, which forks the king on e1 and the rook on a1.");
    EXPECT_EQ(said({"6k1/5ppp/8/2pp4/8/2N1B3/5PPP/6K1 w - - 0 1", "h3 d4 Ne2 dxe3 fxe3 g6", "Bxc5 g6"}),
              "This allows d4, which forks the knight on c3 and the bishop on e3.");
}

TEST(Explanation, AForkMustAttackTwoPiecesAndWinOne) {
    // The forking knight is taken.
    EXPECT_NE(motif({"6k1/5ppp/8/8/1n6/8/5PPP/R2BK3 w - - 0 1", "h3 Nc2+ Bxc2 g6", "Kd2 g6"}), "fork");
    // Only the rook is attacked.
    EXPECT_NE(motif({"6k1/5ppp/8/8/1n6/8/5PPP/R5K1 w - - 0 1", "h3 Nc2 g3 Nxa1 Kg2", "Rb1 Nc6"}), "fork");
    // Another piece makes the capture.
    EXPECT_NE(motif({"6k1/5pbp/8/8/1n6/8/5PPP/R3K3 w - - 0 1", "h3 Nc2+ Kd2 Bxa1 g3", "Rb1 Nc6"}), "fork");
    // A rook threatens neither of two knights that guard each other.
    EXPECT_NE(motif({"3r2k1/5ppp/8/8/8/8/1N3NPP/6K1 w - - 0 1", "h3 Rd2 Nfd3 g6", "Kf1 g6"}), "fork");
}

TEST(Explanation, NamesAPinThatIsMadeOrExploited) {
    const Slip queen{"5bk1/5ppp/2n5/8/8/8/5PPP/3QK3 w - - 0 1", "Qd2 Bb4 Qxb4 Nxb4 g3", "Kf1 g6"};
    EXPECT_EQ(said(queen), "This allows Bb4, which pins the queen on d2 to the king on e1.");
    EXPECT_EQ(said({"6k1/5ppp/8/3p4/1b6/2N5/1P3PPP/4K3 w - - 0 1", "h3 d4 Ke2 dxc3 bxc3 Bxc3 g3", "Kd1 g6"}),
              "This allows d4, which attacks the knight on c3, pinned to the king on e1.");
}

TEST(Explanation, APinMustWinThePinnedPiece) {
    // The pinned knight is traded evenly.
    EXPECT_NE(motif({"5bk1/5ppp/8/8/8/2N5/1P3PPP/4K3 w - - 0 1", "h3 Bb4 g3 Bxc3+ bxc3 g6", "Kd1 g6"}),
              "pin");
    // A second piece stands in the line.
    EXPECT_NE(
        motif({"6k1/5ppp/8/3p4/1b6/2N5/3P1PPP/4K3 w - - 0 1", "h3 d4 g3 dxc3 dxc3 Bxc3+ Ke2", "Kd1 g6"}),
        "pin");
    // The greater piece is in front.
    EXPECT_NE(motif({"5bk1/5ppp/2n5/8/8/8/5PPP/3QR1K1 w - - 0 1", "Qd2 Bb4 Qxb4 Nxb4 g3", "g3 g6"}), "pin");
}

TEST(Explanation, NamesAMateOnlyIfTheMoveMadeTheDifference) {
    constexpr std::string_view back_ranks = "1r4k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    EXPECT_EQ(said({back_ranks, "Ra2 Rb1", "g3 g6", {0}, mate_by(Color::Black, 1)}),
              "This allows a back-rank mate with Rb1#.");
    EXPECT_EQ(said({back_ranks, "Ra8 Rxa8", "g3 g6", {0}, mate_by(Color::Black, 4)}),
              "This allows mate in 4, starting with Rxa8.");
    EXPECT_EQ(motif({back_ranks, "Ra2 Rb1", "g3 g6", mate_by(Color::Black, 9), mate_by(Color::Black, 1)}),
              "none");

    constexpr std::string_view open_rank = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    EXPECT_EQ(said({open_rank, "h3 h6", "Ra8", mate_by(Color::White, 1), {600}}),
              "This misses a back-rank mate with Ra8#.");
    EXPECT_EQ(motif({open_rank, "h3 h6", "Ra8", mate_by(Color::White, 1), mate_by(Color::White, 12)}),
              "none");
}

TEST(Explanation, NamesMaterialNotWon) {
    EXPECT_EQ(said({"6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 1", "h3 Nf6", "Rxd5 g6", {500}, {150}}),
              "This misses Rxd5, which wins a knight.");
    EXPECT_EQ(said({"r3k3/5ppp/8/1N6/8/8/5PPP/6K1 w - - 0 1", "h3 Kd7", "Nc7+ Kd7 Nxa8 g6", {300}, {-200}}),
              "This misses Nc7+, which forks the king on e8 and the rook on a8.");
    EXPECT_EQ(said({"6k1/5ppp/4p3/3r4/8/2N5/5PPP/6K1 w - - 0 1", "h3 Rd7", "Nxd5 exd5 Kf1", {-100}, {-400}}),
              "This misses Nxd5, which takes the rook on d5.");
}

TEST(Explanation, ATradeOrADelayedCaptureIsNotMaterialMissed) {
    EXPECT_NE(motif({"6k1/5ppp/4p3/3n4/8/2N5/5PPP/6K1 w - - 0 1", "h3 Nf6", "Nxd5 exd5 Kf1"}),
              "material-missed");
    EXPECT_NE(motif({"6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 1", "h3 g6 Rxd5 Kg7", "Rxd5 g6", {500}, {300}}),
              "material-missed");
}

TEST(Explanation, MaterialThatTheOpponentNeedNotGiveIsNotMissed) {
    EXPECT_EQ(motif({"6k1/5ppp/2n5/8/3P4/2P5/5PPP/6K1 w - - 0 1", "h3 g6", "g3 Nxd4 cxd4 g6"}), "none");
}

TEST(Explanation, NamesTheOtherTacticsWhenTheyAreMissed) {
    const auto missed = [](std::string_view fen, std::string_view idle, std::string_view better) {
        return said({fen, idle, better, {500}, {0}});
    };
    EXPECT_EQ(missed("8/8/8/3k3q/8/8/1P6/RK6 w - - 0 1", "b3 Qg5", "Ra5 Kd4 Rxh5 Kc4"),
              "This misses Ra5+, which skewers the king on d5 and the queen on h5.");
    EXPECT_EQ(
        missed("3q2k1/5pp1/7p/8/8/3B4/5PPP/3R2K1 w - - 0 1", "h3 Qe7", "Bh7 Kxh7 Rxd8 g6"),
        "This misses Bh7+, which uncovers an attack by the rook on d1 on the queen on d8 and wins material.");
    EXPECT_EQ(missed("6k1/5ppp/8/8/8/8/bPP2PPP/2KR4 w - - 0 1", "h3 Be6", "b3 g6 Kb2 Bxb3 cxb3 Kg7"),
              "This misses 1. b3 g6 2. Kb2, which traps the bishop on a2.");
    EXPECT_EQ(missed("6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w - - 0 1", "h3 Be6", "Bxf6 gxf6 Rxd5 Kg7"),
              "This misses Bxf6, which removes the knight on f6, a defender of d5, and wins a bishop.");
    EXPECT_EQ(missed("3qk3/5ppp/8/8/2B5/8/5PPP/3Q2K1 w - - 0 1", "Qe2 Qe7", "Bxf7 Kxf7 Qxd8 g6"),
              "This misses Bxf7+, which draws the king on e8 away from d8 and wins material.");
    EXPECT_EQ(missed("8/5k2/8/1P6/8/8/8/6K1 w - - 0 1", "Kf2 Ke7", "b6 Ke7 b7 Kd7 b8=Q Kc6"),
              "This misses b6, which sets the pawn on b5 on its way to promotion.");
}

TEST(Explanation, NamesTheMateAndItsThemes) {
    const Slip smothered{
        "6k1/8/8/8/6n1/8/6PP/R6K w - - 0 1", "Rg1 Nf2", "h3 Nf2", {0}, mate_by(Color::Black, 1)};
    EXPECT_EQ(said(smothered), "This allows a smothered mate with Nf2#.");
    EXPECT_THAT(explained(smothered).themes, ::testing::Contains(tactics::Theme::SmotheredMate));
}

TEST(Explanation, GivesQuietReasons) {
    EXPECT_EQ(said({"6k1/5ppp/4p3/3n4/8/8/5PPP/3R2K1 w - - 0 1", "Rxd5 exd5 Kf1", "g3 g6"}),
              "This gives a rook for a knight: exd5 takes back.");
    EXPECT_EQ(said({"8/8/4k3/3r1p2/5P1p/3R3P/8/7K w - - 0 1", "Rxd5 Kxd5 Kg2 Ke4", "Ra3 Rd4", {-50}, {-500}}),
              "This trades into a pawn ending that is lost.");
    EXPECT_EQ(said({"8/4k3/8/8/3K4/4P3/8/8 w - - 0 1", "Ke4 Ke6", "Ke5 Kd7", {900}, {4}}),
              "This misses Ke5, which takes the opposition.");
    EXPECT_EQ(said({"r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 5",
                    "Kf1 O-O d3 d6",
                    "d3 d6 O-O O-O",
                    {20},
                    {-110}}),
              "This gives up the right to castle.");
    EXPECT_EQ(
        motif({"3q2k1/5ppp/8/8/8/8/5PPP/1Q4K1 w - - 0 1", "f3 Qd4 Kf1 g6", "h3 g6 Qb7 Kg7", {0}, {-130}}),
        "king-cover");
    EXPECT_EQ(said({"6k1/8/8/p7/8/4K3/8/8 w - - 0 1",
                    "Kf4 a4 Ke3 a3 Kd2 a2 Kc2 a1=Q Kb3",
                    "Kd3 a4 Kc3 a3 Kb3",
                    {0},
                    {-1000}}),
              "This allows a4, which sets the pawn on a5 on its way to promotion.");
}

TEST(Explanation, APlanThatComesAnywayIsNoReason) {
    constexpr std::string_view fen = "6k1/5ppp/8/3p4/8/2N5/5PPP/6K1 w - - 0 1";
    EXPECT_EQ(motif({fen, "h3 d4 Ne4 g6", "Ne2 g6", {0}, {-130}}), "passed-pawn");
    EXPECT_EQ(motif({fen, "h3 d4 Ne4 g6", "g3 d4 Ne2 g6", {0}, {-130}}), "none");
}

TEST(Explanation, APieceThatIsTradedWithTheLossOfAPawnIsNotWon) {
    EXPECT_EQ(
        said({"3q2k1/5ppp/8/8/1nP5/2N5/5PPP/6K1 w - - 0 1", "Nd5 Nxd5 cxd5 Qxd5 h3", "h3 g6", {0}, {-130}}),
        "This allows Nxd5, which wins a pawn.");
}

TEST(Explanation, AMoveDoesNotMissWhatItTakes) {
    EXPECT_EQ(said({"6k1/5ppp/8/1p6/8/N7/P3BPPP/6K1 w - - 0 1",
                    "Nxb5 g6 Nd6 Kg7 Nxf7 Kxf7",
                    "Bxb5 g6 g3 Kg7",
                    {400},
                    {200}}),
              "This takes the pawn on b5 with the wrong piece: Bxb5 was the way.");
}

TEST(Explanation, AForkOfThePieceThatMovedWasNoThreatBefore) {
    const Position position = at("4k3/8/8/q7/8/8/5N2/6K1 w - - 0 1");
    const auto line = played("Ne4 Qe1+ Kg2 Qxe4+ Kg3", "4k3/8/8/q7/8/8/5N2/6K1 w - - 0 1").moves();
    Analysis best{{-600}, played("Kg2 Kd7", "4k3/8/8/q7/8/8/5N2/6K1 w - - 0 1").moves()};
    best.threat = line[1];
    EXPECT_EQ(
        Voice().blame(position, explain({position}, line[0], best, {{-950}, {line.begin() + 1, line.end()}})),
        "This allows Qe1+, which forks the king on g1 and the knight on e4.");
}

TEST(Explanation, AKingThatTakesBackIsNotMarching) {
    EXPECT_NE(motif({"8/k7/p7/1P6/8/8/5P2/6K1 w - - 0 1",
                     "bxa6 Kxa6 Kf1 Kb5 Ke2 Kc4 f3",
                     "f4 Kb8 f5 Ka8",
                     {0},
                     {-130}}),
              "active-king");
}

TEST(Explanation, NumbersALineThatBlackBegins) {
    const Game game = played("e4 e5 Nf3 Nc6");
    EXPECT_EQ(numbered_moves(game.positions()[1], std::span(game.moves()).subspan(1), Medium::File),
              "1... e5 2. Nf3 Nc6");
}

}  // namespace
}  // namespace parlor::chess::coach::test
