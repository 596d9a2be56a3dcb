#include "chess/play/computer_turn.hpp"

#include <gtest/gtest.h>

#include "chess/play/occasion.hpp"
#include "chess/play/starts.hpp"
#include "chess/positions.hpp"
#include "chess/rules/chess960.hpp"

namespace parlor::chess::test {
namespace {

Match as_white_against(const Opponent& opponent, std::string_view moves, std::string_view fen = start_fen) {
    return Match({.terms = {.opponent = opponent}, .game = played(moves, fen)});
}

ComputerTurn turn_of(const Opponent& opponent, std::string_view moves, std::string_view fen = start_fen) {
    const std::atomic<bool> stop = false;
    return take_turn(as_white_against(opponent, moves, fen), stop).value();
}

constexpr std::string_view queen_long_gone = "e4 e5 Nf3 Qh4 Nxh4 a6 Nf3 a5 Nc3 a4 Nxe5";

TEST(ComputerTurn, OnlyPeopleLikeOpponentsFrom1300UpResign) {
    EXPECT_TRUE(turn_of(Matched{1300}, queen_long_gone).resigns);
    EXPECT_TRUE(turn_of(Level::Expert, queen_long_gone).resigns);
    EXPECT_FALSE(turn_of(Matched{1290}, queen_long_gone).resigns);
    EXPECT_FALSE(turn_of(Level::Intermediate, queen_long_gone).resigns);
}

TEST(ComputerTurn, DoesNotResignAtOnceOrAtOddsOrBeforeAShortMate) {
    EXPECT_FALSE(turn_of(Resident::Owl, "e4 e5 Nf3 Qh4 Nxh4").resigns);
    EXPECT_FALSE(
        turn_of(Resident::Owl, "e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w")
            .resigns);
    constexpr std::string_view queen_to_take = "q6k/8/8/8/8/8/R7/1R2K3 w";
    EXPECT_TRUE(turn_of(Resident::Owl, "Rxa8 Kg7 Ra2 Kf6 Ra3", queen_to_take).resigns);
    EXPECT_FALSE(turn_of(Resident::Owl, "Rxa8 Kg7 Ra2 Kh8 Ra7", queen_to_take).resigns);
}

TEST(ComputerTurn, TakesLongerOverAnOpenChoiceThanOverARecapture) {
    constexpr std::string_view opening =
        "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4 Bxc4 Nd5 ";
    const auto recapture = turn_of(Resident::Boar, std::string(opening) + "Bxe7").pause;
    const auto open_choice = turn_of(Resident::Boar, std::string(opening) + "Bxe7 Qxe7 O-O").pause;
    EXPECT_LT(recapture, 2 * least_reply_time);
    EXPECT_GT(open_choice, 2 * least_reply_time);
    EXPECT_LE(open_choice, longest_reply_time);
    EXPECT_EQ(turn_of(Level::Easy, std::string(opening) + "Bxe7 Qxe7 O-O").pause, least_reply_time);
}

TEST(Occasion, IsAPieceWonForNothingTheFirstTimeAndNeverATrade) {
    const auto after = [](std::string_view moves) {
        return occasion_in(as_white_against(Resident::Fox, moves));
    };
    EXPECT_EQ(after("e4 d5 Qg4 Bxg4"), Occasion::WonPiece);
    EXPECT_EQ(after("e4 d5 Qg4 Bxg4 Ba6"), std::nullopt);
    EXPECT_EQ(after("e4 d5 Qg4 Bxg4 Ba6 Nxa6"), std::nullopt);
    EXPECT_EQ(after("e4 e5 Nf3 Qh4 Nxh4 a6"), Occasion::LostPiece);
    EXPECT_EQ(after("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"), std::nullopt);
    EXPECT_EQ(after("f3 e5 g4 Qh4"), Occasion::Won);
}

TEST(Odds, TakeOnePieceFromEveryArray) {
    EXPECT_EQ(to_fen(at_odds(Position::initial(), Odds::Knight, Color::White)),
              "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1");
    for (int number = 0; number < chess960_starts; number += 7) {
        for (const Odds given : {Odds::Pawn, Odds::Knight, Odds::Rook, Odds::Queen}) {
            const Position start = at_odds(chess960_start(number), given, Color::Black);
            EXPECT_EQ(count(start.board().pieces(Color::Black)), 15);
            EXPECT_EQ(count(start.castling_rooks()), given == Odds::Rook ? 3 : 4);
        }
    }
}

}  // namespace
}  // namespace parlor::chess::test
