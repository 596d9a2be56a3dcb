#include "chess/play/match.hpp"

#include <gtest/gtest.h>

#include "chess/play/draw_offer.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

constexpr Terms two_players{.mode = Mode::TwoPlayer};
constexpr Terms as_black{.player = Color::Black};

Match match_after(std::string_view moves, const Terms& terms = {}, std::string_view fen = start_fen) {
    return Match({.terms = terms, .game = played(moves, fen)});
}

bool play_in(Match& match, std::string_view move) {
    return match.play(move_in(match.position(), move));
}

bool draw_accepted(const Match& match) {
    const std::atomic<bool> never_stop = false;
    return accepts_draw(match, weigh_draw_offer(match, never_stop)->score);
}

TEST(Match, ReportsEveryEndingOnTheBoard) {
    const auto drawn_by = [](Ending ending) { return Outcome{ending, std::nullopt}; };
    EXPECT_EQ(match_after("e4").outcome(), std::nullopt);
    EXPECT_EQ(match_after("f3 e5 g4 Qh4").outcome(), (Outcome{Ending::Checkmate, Color::Black}));
    EXPECT_EQ(match_after("Qf7", {}, "7k/8/8/8/8/8/5Q2/K7 w").outcome(), drawn_by(Ending::Stalemate));
    EXPECT_EQ(match_after("Kxb2", {}, "7k/8/8/8/8/8/1p6/K7 w").outcome(),
              drawn_by(Ending::InsufficientMaterial));
    EXPECT_EQ(match_after("Ra2", {}, "7k/8/8/8/8/8/8/RK6 w - - 99 80").outcome(),
              drawn_by(Ending::FiftyMoves));
    EXPECT_EQ(match_after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").outcome(), drawn_by(Ending::Threefold));
}

TEST(Match, NothingChangesOnceItIsOver) {
    Match match = match_after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    const Match before = match;
    EXPECT_FALSE(play_in(match, "e4"));
    EXPECT_FALSE(match.undo(2));
    EXPECT_FALSE(match.resign());
    EXPECT_FALSE(match.agree_draw());
    EXPECT_FALSE(match.awaits_human() || match.awaits_computer());
    EXPECT_EQ(match, before);
}

TEST(Match, TheHumanResignsEvenOnTheComputersTurn) {
    Match match = match_after("e4");
    EXPECT_TRUE(match.resign());
    EXPECT_EQ(match.outcome(), (Outcome{Ending::Resignation, Color::Black}));
}

TEST(Match, OfTwoPlayersTheOneToMoveResigns) {
    Match match = match_after("e4", two_players);
    EXPECT_TRUE(match.resign());
    EXPECT_EQ(match.outcome(), (Outcome{Ending::Resignation, Color::White}));
}

TEST(Match, UndoGoesBackToTheHumansLastTurnAndMarksTheMatchAssisted) {
    Match replied = match_after("e4 e5");
    EXPECT_FALSE(replied.undo(1));
    EXPECT_FALSE(replied.state().assisted);
    EXPECT_TRUE(replied.undo(2));
    EXPECT_EQ(replied.game(), Game());
    EXPECT_TRUE(replied.state().assisted);

    Match waiting = match_after("e4 e5 Nf3");
    EXPECT_FALSE(waiting.undo(2));
    EXPECT_TRUE(waiting.undo(1));
    EXPECT_EQ(waiting.game(), played("e4 e5"));
}

TEST(Match, TheComputersFirstMoveCannotBeUndone) {
    const Match match = match_after("e4", as_black);
    EXPECT_FALSE(match.can_undo(1) || match.can_undo(2));
}

TEST(Match, TwoPlayersUndoOneOrTwoPlies) {
    const Match match = match_after("e4 e5 Nf3", two_players);
    EXPECT_TRUE(match.can_undo(1) && match.can_undo(2));
    EXPECT_FALSE(match.can_undo(0) || match.can_undo(3));
    EXPECT_FALSE(match_after("e4", two_players).can_undo(2));
}

TEST(Match, CountsAtTheLowestLevelThatTheComputerMovedAt) {
    Match match = match_after("e4", {.opponent = Level::Easy});
    match.set_opponent(Level::Hard);
    play_in(match, "e5");
    EXPECT_EQ(match.weakest_opponent(), Opponent(Level::Hard));

    match.set_opponent(Level::Intermediate);
    play_in(match, "Nf3");
    play_in(match, "Nc6");
    match.undo(2);
    match.set_opponent(Level::Hard);
    play_in(match, "Nf3");
    play_in(match, "Nc6");
    EXPECT_EQ(match.weakest_opponent(), Opponent(Level::Intermediate));
}

TEST(DrawOffer, TheComputerAcceptsOnlyAfterMoveThirty) {
    const std::string level = "r3k3/p7/8/8/8/8/P7/R3K3 w - - 0 ";
    EXPECT_FALSE(hears_draw_offers(match_after("", {}, level + "30")));
    EXPECT_TRUE(hears_draw_offers(match_after("", {}, level + "31")));
    EXPECT_TRUE(draw_accepted(match_after("", {}, level + "31")));
}

TEST(DrawOffer, TheComputerDeclinesWhenAheadWhoeverIsToMove) {
    const std::string_view black_ahead = "r3k3/p7/8/8/8/8/P7/4K3 w - - 0 40";
    for (const std::string_view moves : {"", "Kd2"}) {
        EXPECT_FALSE(draw_accepted(match_after(moves, {}, black_ahead)));
        EXPECT_TRUE(draw_accepted(match_after(moves, as_black, black_ahead)));
    }
}

TEST(DrawOffer, TheComputerSeesAPieceThatItIsAboutToWin) {
    EXPECT_FALSE(draw_accepted(match_after("Ra1", {}, "r3k3/7p/8/8/8/8/7P/1R2K3 w - - 0 40")));
}

TEST(Match, ResigningToASideThatCannotMateIsADraw) {
    const std::string_view fen = "4k3/8/8/8/8/8/4P3/4K3 w";
    EXPECT_EQ(match_after("", {}, fen).resignation(), (Outcome{Ending::Resignation, std::nullopt}));
    EXPECT_EQ(match_after("", as_black, fen).resignation(), (Outcome{Ending::Resignation, Color::White}));
}

TEST(Match, EndsWhenOnlyTheKingsCanEverMove) {
    const auto is_over_after = [](std::string_view move, std::string_view fen) {
        Match match = match_after("", two_players, fen);
        play_in(match, move);
        return match.outcome() == Outcome{Ending::LockedPosition, std::nullopt};
    };
    EXPECT_TRUE(is_over_after("g4", "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w"));
    EXPECT_TRUE(is_over_after("Kd1", "4k3/8/8/p1p1p1p1/PpP1P1P1/1P6/8/4K3 w"));
    EXPECT_FALSE(is_over_after("Kd1", "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w")) << "a pawn can move";
    EXPECT_FALSE(is_over_after("Kd1", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w")) << "a king can walk round";
    EXPECT_FALSE(is_over_after("Kd1", "4k3/8/8/p1ppp1p1/P1PPP1P1/8/8/4K3 w")) << "a pawn can take";
    EXPECT_FALSE(is_over_after("Kd1", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K2N w")) << "a piece can move";
    EXPECT_FALSE(is_over_after("a4", "4k3/8/8/p1p1p1p1/1pP1P1P1/1P6/P7/4K3 w")) << "en passant";
}

}  // namespace
}  // namespace parlor::chess::test
