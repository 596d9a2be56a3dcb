#include <QClipboard>
#include <QGuiApplication>

#include <gmock/gmock.h>

#include "chess/saves/autosave.hpp"
#include "chess/ui/chess_driver.hpp"
#include "chess/ui/coached.hpp"

namespace parlor::testing {
namespace {

using chess::Color;
using ::testing::HasSubstr;

void review_pasted(ChessDriver& app, const QString& pgn) {
    QGuiApplication::clipboard()->setText(pgn);
    app.click("openPgn");
    app.click("paste");
    app.click("review");
}

void go_to_last_mistake(ChessDriver& app) {
    app.item("practise");
    app.key(Qt::Key_End);
    app.click("previousMistake");
}

int ply_shown(const ChessDriver& app) {
    return coach_of(app).review()->viewer()->ply();
}

TEST(ChessReview, ALostGameIsReviewedAndItsMistakeSolvedAsAPuzzle) {
    ChessDriver app(chess::autosave_changes(match_after("e4 e5 Bc4 Nc6 Qh5", Color::Black)));
    hurry_coach(app);
    app.resume(chess::Mode::SinglePlayer);
    app.tap_moves("g8f6");
    app.wait_for_text("the computer wins");
    app.screenshots("review-offer");
    app.click("review");

    go_to_last_mistake(app);
    app.wait_for_text("Nf6 is a blunder");
    EXPECT_THAT(app.text_of("coachText").toStdString(),
                HasSubstr("This allows checkmate with Qxf7#. Best was "));
    EXPECT_GT(app.middle_of("e7").y(), app.middle_of("e2").y()) << "the player sits at the foot";
    EXPECT_EQ(app.item("punishmentArrow").property("to").toInt(), index(chess::Square::F7));
    EXPECT_NE(app.find("betterArrow"), nullptr);
    EXPECT_TRUE(app.shows("Nf6\u2009??"));
    const auto accuracy = [&](const char* side) {
        return app.item(side).property("value").toString().chopped(1).toInt();
    };
    EXPECT_LT(accuracy("blackAccuracy"), accuracy("whiteAccuracy"));

    EXPECT_EQ(app.text_of("practise"), "practise 1 mistake");
    app.click("practise");
    app.wait_for_text("find a better move for black");
    app.drag_moves("g7g6", Pointer::Finger);
    app.wait_for_text("yes, g6");
    EXPECT_EQ(app.text_of("comesBack"), "comes back in 18 hours");
    app.click("nextPuzzle");
    app.wait_for_text("Right at the first try: 1 of 1.");
    app.click("leavePractice");
    app.click("back");
    app.click("back");
    app.click("recent");
    EXPECT_EQ(app.text_of("recent0"), "you lost");
    EXPECT_EQ(app.find("recent1"), nullptr);
}

TEST(ChessReview, TheGraphTheListTheButtonsAndTheKeysAllMoveThroughTheGame) {
    ChessDriver app(with_losses({{scholars_mate, Color::Black}, {eventful_game, Color::White}}));
    hurry_coach(app);
    app.screenshots("review-menu");
    app.click("recent");
    app.screenshots("review-recent");
    app.click("recent0");
    app.item("practise");
    const int first = ply_shown(app);
    app.click("nextMistake");
    const int second = ply_shown(app);
    EXPECT_GT(second, first);
    EXPECT_TRUE(first % 2 == 1 && second % 2 == 1) << "the computer's mistakes are passed over";
    app.screenshots("review");
    app.key(Qt::Key_PageUp);
    EXPECT_EQ(ply_shown(app), first);
    app.click("previousMistake");
    EXPECT_GT(ply_shown(app), second) << "it goes round to the last";

    app.key(Qt::Key_Home);
    app.screenshots("review-start");
    app.key(Qt::Key_Right);
    EXPECT_EQ(app.text_of("coachTitle"), "1.\u00a0e4");
    EXPECT_EQ(app.find("betterArrow"), nullptr);

    const QQuickItem& graph = app.item("graph");
    const auto across = [&](double share) { return graph.mapToScene({graph.width() * share, 10}).toPoint(); };
    app.drag(across(0.9), across(0.5), Pointer::Finger);
    EXPECT_EQ(ply_shown(app), 15);
    app.tap(across((first + 0.6) / 30), Pointer::Mouse);
    EXPECT_EQ(ply_shown(app), first) << "a press near a mark means the mark";
}

TEST(ChessReview, CancellingLeavesNothingBehindAndAFinishedReviewIsKept) {
    ChessDriver app(with_losses({{scholars_mate, Color::Black}, {lost_bishop, Color::White}}));
    stall_coach(app);
    app.click("recent");
    app.click("recent0");
    app.item("reviewProgress");
    app.click("forwardStep");
    EXPECT_EQ(app.spoken("e4"), "e4, white pawn");
    app.screenshots("review-working");
    app.click("cancelReview");

    hurry_coach(app);
    app.click("recent1");
    go_to_last_mistake(app);
    app.wait_for_text("Nf6 is a blunder");
    EXPECT_EQ(coach_of(app).shelf()->total(), 1) << "the cancelled game gave no puzzle";
    app.click("back");

    stall_coach(app);
    app.click("recent0");
    app.item("reviewProgress");
    app.restart();
    stall_coach(app);
    app.click("recent");
    app.click("recent1");
    go_to_last_mistake(app);
    app.wait_for_text("Nf6 is a blunder");
}

TEST(ChessReview, AnImportedGameIsExportedWithNotesAndAsksWhoseMistakesToPractise) {
    ChessDriver app;
    hurry_coach(app);
    review_pasted(app, "[White \"<b>Home</b>\"]\n[Black \"Away\"]\n1. e4 {Mine.} e5 2. Ba6 Nxa6 0-1");
    app.item("practise");
    EXPECT_TRUE(app.shows("<b>Home</b> – Away · 0–1"));
    EXPECT_THAT(app.text_of("coachText").toStdString(), HasSubstr("This leaves the bishop on a6 hanging: "));
    app.click("share");
    app.click("copyPgn");
    const std::string pgn = QGuiApplication::clipboard()->text().simplified().toStdString();
    EXPECT_THAT(pgn, ::testing::AllOf(HasSubstr("Mine."), HasSubstr("[%eval"), HasSubstr("Ba6 $4")));
    app.click("cancel");

    app.click("practise");
    app.click("black");
    app.wait_for_text("Away · nothing to practise");
    app.click("confirm");
    EXPECT_EQ(coach_of(app).shelf()->total(), 0);
    app.click("practise");
    app.click("white");
    app.wait_for_text("<b>Home</b> · 1 mistake to practise");
    app.screenshots("review-whose");
    app.click("confirm");
    app.wait_for_text("find a better move for white");
    EXPECT_EQ(coach_of(app).shelf()->total(), 1);
}

TEST(ChessReview, AGameForTwoIsListedButGivesNoPuzzlesUnasked) {
    ChessDriver app;
    hurry_coach(app);
    app.click("recent");
    app.wait_for_text("no games yet");
    app.click("back");
    app.click("twoPlayer");
    app.tap_moves("f2f3 e7e5 g2g4 d8h4");
    app.click("mainMenu");
    app.click("recent");
    EXPECT_EQ(app.text_of("recent0"), "black wins");
    app.click("recent0");
    app.click("practise");
    app.wait_for_text("which side was yours?");
    EXPECT_EQ(coach_of(app).shelf()->total(), 0);
}

}  // namespace
}  // namespace parlor::testing
