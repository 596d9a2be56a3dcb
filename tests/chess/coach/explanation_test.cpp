#include <gmock/gmock.h>

#include "chess/coach/reviewing.hpp"
#include "chess/coach/wording.hpp"

namespace parlor::chess::coach::test {
namespace {

/// A bad move by White, with the engine's lines given, so that each condition can be tried alone.
struct Slip {
    std::string_view fen;
    std::string_view punished;  ///< the move and what follows
    std::string_view better;
    Evaluation before{0};
    Evaluation after{-300};
};

Explanation explained(const Slip& slip) {
    const std::vector<Move> punished = played(slip.punished, slip.fen).moves();
    return explain(at(slip.fen), punished.front(), {slip.before, played(slip.better, slip.fen).moves()},
                   {slip.after, {punished.begin() + 1, punished.end()}});
}

std::string said(const Slip& slip) {
    return sentence(at(slip.fen), explained(slip));
}

TEST(Explanation, NamesAHangingPiece) {
    const Slip knight{"3r2k1/5ppp/8/8/8/5N2/5PPP/6K1 w - - 0 1", "Nd4 Rxd4 g3", "g3 g6"};
    EXPECT_EQ(said(knight), "This leaves the knight on d4 hanging: Rxd4 takes it.");
    EXPECT_EQ(explained(knight).attacker, (PlacedPiece{PieceType::Rook, Square::D8}));
    EXPECT_EQ(line_text(at(knight.fen), explained(knight).line), "1. Nd4 Rxd4");

    EXPECT_EQ(said({"6k1/5ppp/8/2p5/8/2P2N2/5PPP/6K1 w - - 0 1", "Nd4 cxd4 cxd4 g6", "g3 g6"}),
              "This leaves the knight on d4 hanging: cxd4 takes it.");
    EXPECT_EQ(said({"6k1/8/8/8/3p4/8/2P5/6K1 w - - 0 1", "c4 dxc3 Kf1", "Kf2 Kf7"}),
              "This leaves the pawn on c4 hanging: dxc3 takes it.");
}

TEST(Explanation, ATradeOrADoomedPieceIsNotHanging) {
    // An even trade, with the recapture in the line and beyond its end.
    constexpr std::string_view defended = "6k1/5ppp/2n5/8/8/2P2N2/5PPP/6K1 w - - 0 1";
    EXPECT_EQ(said({defended, "Nd4 Nxd4 cxd4 g6", "g3 g6"}), "Better was 1. g3 g6.");
    EXPECT_EQ(explained({defended, "Nd4 Nxd4", "g3 g6"}).motif, Motif::None);
    // The move took as much as it gave.
    EXPECT_EQ(explained({"6k1/5ppp/8/2p5/3n4/5N2/5PPP/6K1 w - - 0 1", "Nxd4 cxd4 g3", "g3 g6"}).motif,
              Motif::None);
    // The piece is won back elsewhere.
    EXPECT_EQ(explained({"3r2k1/5pp1/7p/b7/1P6/5N2/5PPP/6K1 w - - 0 1", "Nd4 Rxd4 bxa5 g6", "g3 Bb6"}).motif,
              Motif::None);
    // It is lost after the better move too.
    EXPECT_EQ(explained({"3r2k1/5ppp/8/8/3N4/8/5PPP/6K1 w - - 0 1", "h3 Rxd4 g3", "g3 Rxd4 h3"}).motif,
              Motif::None);
}

TEST(Explanation, MaterialMustAccountForTheEvaluation) {
    constexpr std::string_view queen = "3r2k1/5ppp/8/8/8/4Q3/5PPP/6K1 w - - 0 1";
    EXPECT_EQ(explained({queen, "Qd4 Rxd4 g3", "g3 g6", {400}, {-500}}).motif, Motif::HangingPiece);
    EXPECT_EQ(explained({queen, "Qd4 Rxd4 g3", "g3 g6", {60}, {0}}).motif, Motif::None);
    EXPECT_EQ(explained({"6k1/8/8/8/3p4/8/2P5/6K1 w - - 0 1", "c4 dxc3 Kf1", "Kf2 Kf7", {0}, {-900}}).motif,
              Motif::None);
}

TEST(Explanation, NamesAFork) {
    const Slip knight{"6k1/5ppp/8/8/1n6/8/5PPP/R3K3 w - - 0 1", "h3 Nc2+ Kd2 Nxa1 g3", "Kd2 g6"};
    EXPECT_EQ(said(knight), "This allows Nc2+, which forks the king on e1 and the rook on a1.");
    EXPECT_EQ(explained(knight).attacker, (PlacedPiece{PieceType::Knight, Square::C2}));
    EXPECT_EQ(said({"6k1/5ppp/8/2pp4/8/2N1B3/5PPP/6K1 w - - 0 1", "h3 d4 Ne2 dxe3 fxe3 g6", "Bxc5 g6"}),
              "This allows d4, which forks the knight on c3 and the bishop on e3.");
}

TEST(Explanation, AForkMustAttackTwoPiecesAndWinOne) {
    // The forking knight is taken.
    EXPECT_EQ(explained({"6k1/5ppp/8/8/1n6/8/5PPP/R2BK3 w - - 0 1", "h3 Nc2+ Bxc2 g6", "Kd2 g6"}).motif,
              Motif::None);
    // Only the rook is attacked.
    EXPECT_EQ(explained({"6k1/5ppp/8/8/1n6/8/5PPP/R5K1 w - - 0 1", "h3 Nc2 g3 Nxa1 Kg2", "Rb1 Nc6"}).motif,
              Motif::None);
    // Another piece makes the capture.
    EXPECT_EQ(explained({"6k1/5pbp/8/8/1n6/8/5PPP/R3K3 w - - 0 1", "h3 Nc2+ Kd2 Bxa1 g3", "Rb1 Nc6"}).motif,
              Motif::None);
    // A rook threatens neither of two knights that guard each other.
    EXPECT_EQ(explained({"3r2k1/5ppp/8/8/8/8/1N3NPP/6K1 w - - 0 1", "h3 Rd2 Nfd3 g6", "Kf1 g6"}).motif,
              Motif::None);
}

TEST(Explanation, NamesAPinThatIsMadeOrExploited) {
    const Slip queen{"5bk1/5ppp/2n5/8/8/8/5PPP/3QK3 w - - 0 1", "Qd2 Bb4 Qxb4 Nxb4 g3", "Kf1 g6"};
    EXPECT_EQ(said(queen), "After Bb4, the queen on d2 is pinned to the king and will be lost.");
    EXPECT_EQ(explained(queen).attacker, (PlacedPiece{PieceType::Bishop, Square::B4}));
    EXPECT_EQ(said({"6k1/5ppp/8/3p4/1b6/2N5/1P3PPP/4K3 w - - 0 1", "h3 d4 Ke2 dxc3 bxc3 Bxc3 g3", "Kd1 g6"}),
              "After d4, the knight on c3 is pinned to the king and will be lost.");
}

TEST(Explanation, OnScreenGivesTheSquareBehindAPin) {
    const Slip queen{"5bk1/5ppp/2n5/8/8/8/5PPP/3QK3 w - - 0 1", "Qd2 Bb4 Qxb4 Nxb4 g3", "Kf1 g6"};
    EXPECT_EQ(shown_sentence({}, at(queen.fen), explained(queen)),
              "After Bb4, the queen on d2 is pinned to the king on e1 and will be lost.");
}

TEST(Explanation, APinMustWinThePinnedPiece) {
    // The pinned knight is traded evenly.
    EXPECT_EQ(
        explained({"5bk1/5ppp/8/8/8/2N5/1P3PPP/4K3 w - - 0 1", "h3 Bb4 g3 Bxc3+ bxc3 g6", "Kd1 g6"}).motif,
        Motif::None);
    // A second piece stands in the line.
    EXPECT_EQ(
        explained({"6k1/5ppp/8/3p4/1b6/2N5/3P1PPP/4K3 w - - 0 1", "h3 d4 g3 dxc3 dxc3 Bxc3+ Ke2", "Kd1 g6"})
            .motif,
        Motif::None);
    // The greater piece is in front.
    EXPECT_EQ(explained({"5bk1/5ppp/2n5/8/8/8/5PPP/3QR1K1 w - - 0 1", "Qd2 Bb4 Qxb4 Nxb4 g3", "g3 g6"}).motif,
              Motif::None);
}

TEST(Explanation, NamesAMateOnlyIfTheMoveMadeTheDifference) {
    constexpr std::string_view back_ranks = "1r4k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    EXPECT_EQ(said({back_ranks, "Ra2 Rb1", "g3 g6", {0}, mate_by(Color::Black, 1)}),
              "This allows checkmate with Rb1#.");
    EXPECT_EQ(said({back_ranks, "Ra8 Rxa8", "g3 g6", {0}, mate_by(Color::Black, 4)}),
              "This allows mate in 4, starting with Rxa8.");
    EXPECT_EQ(
        explained({back_ranks, "Ra2 Rb1", "g3 g6", mate_by(Color::Black, 9), mate_by(Color::Black, 1)}).motif,
        Motif::None);

    constexpr std::string_view open_rank = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    EXPECT_EQ(said({open_rank, "h3 h6", "Ra8", mate_by(Color::White, 1), {600}}),
              "This misses checkmate with Ra8#.");
    EXPECT_EQ(
        explained({open_rank, "h3 h6", "Ra8", mate_by(Color::White, 1), mate_by(Color::White, 12)}).motif,
        Motif::None);
}

TEST(Explanation, NamesMaterialNotWon) {
    EXPECT_EQ(said({"6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 1", "h3 Nf6", "Rxd5 g6", {500}, {150}}),
              "This misses Rxd5, which wins a knight.");
    EXPECT_EQ(said({"r3k3/5ppp/8/1N6/8/8/5PPP/6K1 w - - 0 1", "h3 Kd7", "Nc7+ Kd7 Nxa8 g6", {300}, {-200}}),
              "This misses Nc7+, which wins a rook.");
    EXPECT_EQ(said({"6k1/5ppp/4p3/3r4/8/2N5/5PPP/6K1 w - - 0 1", "h3 Rd7", "Nxd5 exd5 Kf1", {-100}, {-400}}),
              "This misses Nxd5, which wins material.");
}

TEST(Explanation, ATradeOrADelayedCaptureIsNotMaterialMissed) {
    EXPECT_EQ(explained({"6k1/5ppp/4p3/3n4/8/2N5/5PPP/6K1 w - - 0 1", "h3 Nf6", "Nxd5 exd5 Kf1"}).motif,
              Motif::None);
    EXPECT_EQ(
        explained({"6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 1", "h3 g6 Rxd5 Kg7", "Rxd5 g6", {500}, {300}})
            .motif,
        Motif::None);
}

TEST(Explanation, MaterialThatTheOpponentNeedNotGiveIsNotMissed) {
    EXPECT_EQ(explained({"6k1/5ppp/2n5/8/3P4/2P5/5PPP/6K1 w - - 0 1", "h3 g6", "g3 Nxd4 cxd4 g6"}).motif,
              Motif::None);
}

TEST(Explanation, NumbersALineThatBlackBegins) {
    const Game game = played("e4 e5 Nf3 Nc6");
    EXPECT_EQ(line_text(game.positions()[1], std::span(game.moves()).subspan(1)), "1... e5 2. Nf3 Nc6");
}

}  // namespace
}  // namespace parlor::chess::coach::test
