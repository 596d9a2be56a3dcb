#include <gmock/gmock.h>

#include "chess/saves/autosave.hpp"
#include "chess/ui/chess_driver.hpp"
#include "chess/ui/coached.hpp"

namespace parlor::testing {
namespace {

using chess::Color;

void open_practice(ChessDriver& app) {
    hurry_coach(app);
    app.click("practice");
    app.item("puzzleNumber");
    app.wait_until([&] { return coach_of(app).miner()->gamesLeft() == 0; }, "the search of the games");
}

void type_answer(const ChessDriver& app, const QString& move) {
    app.type(move);
    app.key(Qt::Key_Return);
}

TEST(ChessPractice, WithNoPuzzlesItSaysHowToGetSome) {
    ChessDriver app({{{"chess.puzzles", "odd"}, "damaged"}, {{"chess.held", "7"}, "damaged"}});
    app.click("practice");
    app.wait_for_text("no puzzles yet");
    EXPECT_TRUE(app.shows("1 puzzle cannot be read."));
    app.screenshots("practice-empty");
    app.click("leavePractice");
    EXPECT_EQ(app.text_of("practice"), "practice");
}

TEST(ChessPractice, UnreviewedGamesAreSearchedAndLeavingStopsThat) {
    ChessDriver app(with_losses({{scholars_mate, Color::Black}, {lost_bishop, Color::White}}));
    stall_coach(app);
    app.click("practice");
    app.wait_for_text("2 games still to look through");
    app.screenshots("practice-mining");
    app.click("leavePractice");

    open_practice(app);
    EXPECT_EQ(app.text_of("puzzleNumber"), "1 of 2");
    app.click("nextPuzzle");
    app.click("nextPuzzle");
    app.wait_for_text("2 puzzles still due.");
    app.click("practiseDue");
    EXPECT_EQ(app.text_of("puzzleNumber"), "1 of 2");

    app.restart();
    EXPECT_EQ(app.text_of("practice"), "practice · 2");
    stall_coach(app);
    app.click("practice");
    EXPECT_EQ(app.text_of("puzzleNumber"), "1 of 2") << "no game is searched twice";
}

TEST(ChessPractice, AMissCanBeTriedAgainButStaysAMissAfterARestart) {
    ChessDriver app(with_losses({{scholars_mate, Color::Black}}));
    open_practice(app);
    app.screenshots("practice");
    app.tap_moves("a7a6");
    app.wait_for_text("not a6");
    EXPECT_EQ(app.text_of("coachText"), "This allows checkmate with Qxf7#.");
    app.screenshots("practice-missed");
    app.click("tryAgain");
    EXPECT_EQ(app.spoken("a7"), "a7, black pawn");
    type_answer(app, "Ke6");
    app.wait_for_text("That move is not legal here.");
    type_answer(app, "Nf6");
    app.wait_for_text("That is what you played in the game.");
    type_answer(app, "g6");
    app.wait_for_text("yes, g6");
    EXPECT_EQ(app.text_of("comesBack"), "comes back in 10 minutes");
    app.screenshots("practice-solved");
    app.key(Qt::Key_Return);
    app.wait_for_text("Right at the first try: 0 of 1.");
    app.screenshots("practice-done");

    app.restart();
    app.click("practice");
    app.wait_for_text("The next puzzle is due in 10 minutes.");
}

TEST(ChessPractice, AnyGoodMoveIsAccepted) {
    for (const char* move : {"Nf3", "Nc3"}) {
        ChessDriver app(with_losses({{lost_bishop, Color::White}}));
        open_practice(app);
        type_answer(app, move);
        app.wait_for_text(QString("yes, ") + move);
        app.restart();
        app.click("practice");
        app.wait_for_text("The next puzzle is due in 18 hours.");
    }
}

TEST(ChessPractice, AHintOrTheAnswerCountsAsAMiss) {
    ChessDriver app(with_losses({{scholars_mate, Color::Black}, {lost_bishop, Color::White}}));
    open_practice(app);
    app.click("hint");
    app.item("hintFrame");
    EXPECT_EQ(app.text_of("comesBack"), "comes back in 10 minutes");
    app.click("nextPuzzle");
    app.click("answer");
    app.wait_for_text("the answer is ");
    app.click("nextPuzzle");
    app.wait_for_text("Right at the first try: 0 of 2.");
}

TEST(ChessPractice, LeavingWhileAMoveIsJudgedRecordsNothing) {
    ChessDriver app(with_losses({{lost_bishop, Color::White}}));
    open_practice(app);
    stall_coach(app);
    app.tap_moves("a2a3");
    app.wait_for_text("checking a3…");
    app.click("back");
    EXPECT_EQ(app.text_of("practice"), "practice · 1");
    app.click("practice");
    EXPECT_EQ(app.spoken("a2"), "a2, white pawn");
}

TEST(ChessPractice, AGamePlayedOnFromAPositionGivesPuzzlesToo) {
    const chess::Position start = match_after("e4 e5 Bc4 Nc6 Qh5", Color::Black).position();
    ChessDriver app(chess::autosave_changes(
        chess::Match({.id = 1, .terms = {.player = Color::Black}, .game = chess::Game(start)})));
    app.resume(chess::Mode::SinglePlayer);
    app.tap_moves("g8f6");
    app.click("mainMenu");
    open_practice(app);
    EXPECT_EQ(app.text_of("puzzleNumber"), "1 of 1");
}

}  // namespace
}  // namespace parlor::testing
