#include "chess/tactics/plans.hpp"

#include <gmock/gmock.h>

#include "chess/positions.hpp"

namespace parlor::chess::tactics {
namespace {

bool has_plan(Device device, std::string_view fen, std::string_view moves) {
    const Game game = test::played(moves, fen);
    const std::vector<Idea> plans = plans_in(Combination(game.start(), game.moves()));
    return std::ranges::find(plans, device, &Idea::device) != plans.end();
}

TEST(Plans, APawnThatCanBeTakenAtOnceIsNoPassedPawn) {
    EXPECT_FALSE(has_plan(Device::PassedPawn, "r4rk1/5p1p/2q1p1p1/1ppnB3/p2P4/2P2P1P/PPQ3P1/2KRR3 w - - 0 23",
                          "dxc5 Qxc5 a3 Rfc8 Bd4 Qd6"));
    EXPECT_TRUE(has_plan(Device::PassedPawn, "6k1/5ppp/8/2p5/3P4/8/5PPP/6K1 w - - 0 1", "dxc5 Kf8 Kf1 Ke7"));
}

TEST(Plans, APieceThatIsWonBackAtOnceIsNoSacrifice) {
    // After Nxe4 Nxe4, Bxb2 takes the piece back.
    EXPECT_FALSE(has_plan(Device::Sacrifice,
                          "rnbqk2r/ppp1ppbp/3p1np1/8/4P3/1PN2N2/PBPP1PPP/R2QKB1R b KQkq - 1 5",
                          "Nxe4 d4 Nxc3 Bxc3 O-O"));
    EXPECT_TRUE(has_plan(Device::Sacrifice,
                         "rn2kb1r/p3qppp/2p2n2/1p2p1B1/2B1P3/1QN5/PPP2PPP/R3K2R w KQkq - 0 10",
                         "Nxb5 cxb5 Bxb5 Nbd7"));
}

TEST(Plans, ARookThatCouldOnlyBeTakenForTheQueenIsNoSacrifice) {
    EXPECT_FALSE(has_plan(Device::Sacrifice, "4r2r/2n2k2/2pbqp2/p2p2BP/N2P2P1/5Q2/1p3P2/1K1R3R w - - 0 26",
                          "Rhe1 Qd7 Qxf6 Kg8"));
}

TEST(Plans, APromotionIsPutDownOnlyToThePawnsOwnMoveOrToHelpForTheForemost) {
    constexpr std::string_view fen = "6k1/8/8/1P6/P7/8/8/6K1 w - - 0 1";
    const auto speeds = [&](std::string_view move, Square pawn) {
        const Game game = test::played(move, fen);
        return speeds_pawn(Combination(game.start(), game.moves()), pawn);
    };
    EXPECT_TRUE(speeds("a5", Square::A4));
    EXPECT_FALSE(speeds("a5", Square::B5));
    EXPECT_TRUE(speeds("Kf2", Square::B5));
    EXPECT_FALSE(speeds("Kf2", Square::A4));
}

TEST(Plans, ATradeBreaksTheCoverOnlyIfAPawnHasToTakeBack) {
    constexpr std::string_view pawns = "r1bq1rk1/ppp1b1pp/2n1pp2/4P3/3P1B2/2P2N2/PP1N2PP/R2Q1RK1 w - - 0 13";
    EXPECT_FALSE(has_plan(Device::BrokenCover, pawns, "exf6 Bxf6 Qa4 Be7"));
    EXPECT_FALSE(has_plan(Device::BrokenCover, pawns, "exf6 gxf6 Qa4 Bd7"));
    EXPECT_FALSE(has_plan(Device::BrokenCover,
                          "r1bq1rk1/4bppp/4p3/p1npP3/1p1B1P1P/3B1N2/PPPQ2P1/2KR3R b - - 0 15",
                          "Nxd3 cxd3 Ba6 Kb1"));
    EXPECT_TRUE(
        has_plan(Device::BrokenCover, "1q3k2/5ppp/8/8/6b1/5N2/5PPP/Q5K1 b - - 0 1", "Bxf3 gxf3 g6 Kg2"));
}

TEST(Plans, ATradeDoublesPawnsOnlyIfAPawnHasToTakeBack) {
    EXPECT_TRUE(has_plan(Device::DoubledPawns, "5k2/5ppp/8/8/6b1/5N2/5PPP/6K1 b - - 0 1", "Bxf3 gxf3"));
    EXPECT_FALSE(has_plan(Device::DoubledPawns, "5k2/5ppp/8/8/6b1/5N2/4BPPP/6K1 b - - 0 1", "Bxf3 gxf3"));
}

TEST(Plans, AQueenThatFacesAQueenOffersATradeAndThreatensNothing) {
    constexpr std::string_view fen = "3r2k1/5ppp/8/3q4/8/7P/2Q2PP1/6K1 b - - 0 1";
    EXPECT_TRUE(has_plan(Device::QueenOffer, fen, "Qd3 Qc7"));
    EXPECT_FALSE(has_plan(Device::Threat, fen, "Qd3 Qc7"));
    EXPECT_FALSE(has_plan(Device::Tempo, fen, "Qd3 Qc7"));
    EXPECT_FALSE(has_plan(Device::QueenOffer, fen, "Qa2 Qxa2"));
}

TEST(Plans, ThereIsNoGettingBehindPawnsThatAreNotThere) {
    EXPECT_FALSE(has_plan(Device::Invasion, "1r4k1/8/8/8/8/8/5PPP/4R1K1 w - - 0 1", "Re7 Kf8"));
    EXPECT_TRUE(has_plan(Device::Invasion, "1r4k1/8/6p1/8/8/8/5PPP/4R1K1 w - - 0 1", "Re7 Kf8"));
}

}  // namespace
}  // namespace parlor::chess::tactics
