#include <gtest/gtest.h>

#include "chess/engine/choose_move.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/ui/chess_driver.hpp"
#include "chess/ui/table.hpp"

namespace parlor::testing {
namespace {

std::string strong_move(const chess::Match& match) {
    const std::atomic<bool> stop = false;
    return to_uci(choose_move(chess::Level::Hard, match.search_request(), stop)->best_move());
}

TEST(SinglePlayerChess, AWholeGameAgainstTheComputerEndsInMate) {
    ChessDriver app;
    app.click("singlePlayer");
    app.click("play");
    app.item("gamePage").property("table").value<chess::Table*>()->set_least_reply_time({});
    while (!app.match().outcome()) {
        const std::size_t plies = app.match().game().moves().size();
        app.drag_moves(strong_move(app.match()), Pointer::Finger);
        ASSERT_GT(app.match().game().moves().size(), plies);
        app.wait_until([&] { return !app.match().awaits_computer(); }, "the reply");
    }
    app.item("playAgain");
    EXPECT_TRUE(app.shows("you win") && app.shows("Checkmate"));
    app.screenshot("chess-win");
    app.click("mainMenu");
    app.click("singlePlayer");
    EXPECT_NE(app.find("setupPage"), nullptr);
}

TEST(SinglePlayerChess, BlackSitsAtTheFootAndResumesAfterARestart) {
    ChessDriver app;
    app.click("singlePlayer");
    app.click(level_button(chess::Chess::Intermediate));
    app.click("black");
    app.click("play");
    EXPECT_GT(app.middle_of("e7").y(), app.middle_of("e2").y());
    app.wait_for_plies(1);
    app.tap_moves("g8f6");
    const chess::MatchState before = app.match().state();

    app.restart();
    app.resume(chess::Mode::SinglePlayer);
    EXPECT_EQ(app.spoken("f6"), "f6, black knight");
    EXPECT_EQ(app.text_of("levelChip"), "intermediate");
    EXPECT_EQ(app.match().state().id, before.id);
    EXPECT_GE(app.match().state().time_played, before.time_played);
    app.wait_for_plies(3);

    app.click("back");
    app.click("back");
    EXPECT_EQ(app.item("chess").property("status").toString(), "your move");
}

TEST(SinglePlayerChess, AHintPointsAtALegalMoveAndUndoAsksFirst) {
    ChessDriver app;
    app.click("singlePlayer");
    app.click("play");
    app.click("hint");
    const QQuickItem& arrow = app.item("hintArrow");
    const auto end = [&](const char* which) {
        return name(static_cast<chess::Square>(arrow.property(which).toInt()));
    };
    EXPECT_TRUE(app.match().state().assisted);
    app.tap_moves(end("from") + end("to"));
    app.wait_for_plies(2);
    EXPECT_EQ(app.find("hintArrow"), nullptr);

    app.click("undo");
    app.click("cancel");
    EXPECT_EQ(app.match().game().moves().size(), 2U);
    app.click("undo");
    app.click("confirm");
    EXPECT_EQ(app.match().game(), chess::Game());
}

TEST(SinglePlayerChess, TheGameMenuChangesLevelOffersADrawResetsAndResigns) {
    ChessDriver app;
    app.click("singlePlayer");
    app.click("play");
    app.tap_moves("e2e4");
    app.click("menu");
    app.click("changeLevel");
    app.click(level_button(chess::Chess::Hard));
    app.click("confirm");
    EXPECT_EQ(app.text_of("levelChip"), "hard");

    app.confirm_in_menu("offerDraw");
    app.wait_for_text("declines");
    app.confirm_in_menu("reset");
    EXPECT_EQ(app.spoken("e2"), "e2, white pawn");
    app.confirm_in_menu("resign");
    app.wait_for_text("White resigned.");
}

TEST(SinglePlayerChess, AnUnreadableAutosaveIsSetAsideWithAMessage) {
    ChessDriver app({{autosave_key(chess::Mode::SinglePlayer), "{\"format\":"}});
    EXPECT_TRUE(app.text_of("chessNotice").contains("set aside"));
    app.restart();
    app.click("singlePlayer");
    EXPECT_NE(app.find("setupPage"), nullptr);
}

}  // namespace
}  // namespace parlor::testing
