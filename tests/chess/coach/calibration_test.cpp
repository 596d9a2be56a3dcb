#include "chess/coach/calibration.hpp"

#include <gtest/gtest.h>

#include "chess/coach/reviewing.hpp"

namespace parlor::chess::coach::test {
namespace {

constexpr std::string_view pawn_ending = "4k3/ppp5/8/8/8/8/PPP5/4K3 w - - 0 1";
constexpr std::string_view rook_ending = "3rk3/ppp5/8/8/8/8/PPP5/3RK3 w - - 0 1";

int worth_in(std::string_view fen, int centipawns) {
    return calibrated({.score = {.centipawns = centipawns}}, at(fen)).centipawns;
}

TEST(Calibration, NeverPrefersASmallerLeadAndFavoursNeitherSide) {
    for (const std::string_view fen : {std::string_view(start_fen), rook_ending, pawn_ending}) {
        EXPECT_EQ(worth_in(fen, 0), 0);
        for (int lead = 1; lead <= 4000; ++lead) {
            const int step = worth_in(fen, lead) - worth_in(fen, lead - 1);
            // The slope is at most 2, and fading rounds a second time.
            ASSERT_TRUE(step >= 0 && step <= 3) << fen << " at " << lead;
            ASSERT_LE(worth_in(fen, lead + 10) - worth_in(fen, lead), 20) << fen << " at " << lead;
            ASSERT_EQ(worth_in(fen, -lead), -worth_in(fen, lead)) << fen;
        }
    }
}

TEST(Calibration, ASmallLeadFadesInAnEndingAndALargeOneDoesNot) {
    EXPECT_GT(worth_in(start_fen, 75), 75);
    EXPECT_LT(worth_in(pawn_ending, 75), 75 * 2 / 3);
    EXPECT_GE(worth_in(pawn_ending, 400), 400);
}

TEST(Calibration, CountsThePiecesAtTheEndOfTheLine) {
    const SearchResult trade{.line = played("Rxd8 Kxd8", rook_ending).moves(), .score = {.centipawns = 150}};
    EXPECT_EQ(calibrated(trade, at(rook_ending)).centipawns, worth_in(pawn_ending, 150));
    EXPECT_LT(worth_in(rook_ending, 150), worth_in(pawn_ending, 150));
}

TEST(Calibration, AModestLeadFadesWithTheLeadersPawnsAndAWinningOneDoesNot) {
    constexpr std::string_view one_against_five = "3rk3/ppp2pp1/8/8/8/8/P7/2BRK3 w - - 0 1";
    EXPECT_LT(worth_in(one_against_five, 150), -worth_in(one_against_five, -150) * 2 / 3);
    EXPECT_EQ(worth_in(one_against_five, 900), -worth_in(one_against_five, -900));
}

}  // namespace
}  // namespace parlor::chess::coach::test
