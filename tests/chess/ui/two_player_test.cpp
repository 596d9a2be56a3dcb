#include <gtest/gtest.h>

#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/ui/chess_driver.hpp"

namespace parlor::testing {
namespace {

using chess::Mode;
using chess::test::played;

storage::Changes two_players_at(std::string_view fen) {
    return autosave_changes(chess::Match({.terms = {.mode = Mode::TwoPlayer}, .game = played("", fen)}));
}

TEST(TwoPlayerChess, IsPlayedToMateByTapsAndDragsOfMouseAndFinger) {
    ChessDriver app({}, true);
    app.click("twoPlayer", Pointer::Finger);
    EXPECT_EQ(app.spoken("e2"), "e2, white pawn");
    app.tap_moves("e2e4 e7e5", Pointer::Mouse);
    EXPECT_EQ(app.spoken("e2"), "e2, empty");
    app.tap_moves("f1c4 b8c6", Pointer::Finger);
    app.drag_moves("d1h5", Pointer::Mouse);
    app.drag_moves("g8f6 h5f7", Pointer::Finger);
    app.item("playAgain");
    EXPECT_TRUE(app.shows("white wins") && app.shows("Checkmate on move 4."));
    app.screenshot("chess-mate");

    const std::uint64_t first_id = app.match().state().id;
    app.click("playAgain");
    EXPECT_EQ(app.spoken("f7"), "f7, black pawn");
    EXPECT_NE(app.match().state().id, first_id);
}

TEST(TwoPlayerChess, IsPlayedToMateByKeyboardAlone) {
    ChessDriver app;
    for (const Qt::Key key :
         {Qt::Key_Down, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return}) {
        app.key(key);
    }
    EXPECT_EQ(app.spoken("f3"), "f3, white pawn");
    EXPECT_EQ(app.window().activeFocusItem(), &app.item("f3"));
    app.key(Qt::Key_Tab);
    EXPECT_FALSE(app.item("board").hasActiveFocus());
    app.key(Qt::Key_Backtab, Qt::ShiftModifier);
    EXPECT_EQ(app.window().activeFocusItem(), &app.item("f3"));

    app.type("e4");
    app.key(Qt::Key_Return);
    EXPECT_TRUE(app.shows("not legal"));
    for (const char* move : {"e5", "g2g4", "Qh4"}) {
        app.type(move);
        app.key(Qt::Key_Return);
    }
    app.item("playAgain");
    EXPECT_TRUE(app.shows("black wins"));
    app.key(Qt::Key_Escape);
    EXPECT_EQ(app.text_of("banner"), "checkmate");
    app.key(Qt::Key_Escape);
    EXPECT_EQ(app.item("twoPlayer").property("detail").toString(), "");
}

TEST(TwoPlayerChess, ShowsCastlingPromotionCheckAndRefusal) {
    ChessDriver app(two_players_at("r3k3/1p4P1/8/8/8/8/1p6/4K2R w Kq - 0 1"));
    app.resume(Mode::TwoPlayer);
    app.drag_moves("e1g1", Pointer::Finger);
    EXPECT_EQ(app.spoken("f1"), "f1, white rook");
    EXPECT_EQ(app.text_of("banner"), "castled");

    app.click("menu");
    app.click("typeMove");
    app.type("b1=N");
    app.click("playTyped");
    EXPECT_EQ(app.spoken("b1"), "b1, black knight");

    app.tap_moves("g7g8");
    EXPECT_EQ(app.spoken("g8"), "g8, white queen");
    EXPECT_EQ(app.text_of("banner"), "check");

    const QQuickItem& board = app.item("board");
    app.tap_moves("b7b6");
    app.wait_until([&] { return board.property("alarm").toReal() > 0; }, "the king's flash");
    EXPECT_EQ(app.spoken("b6"), "b6, empty");
}

TEST(TwoPlayerChess, UndoesOneMoveOrTwoAndEndsByAgreement) {
    ChessDriver app;
    app.click("twoPlayer");
    app.tap_moves("e2e4 d7d5 e4d5 d8d5");
    app.click("undo");
    app.click("undoTwo");
    EXPECT_EQ(app.match().game(), played("e4 d5"));
    app.click("undo");
    app.click("confirm");
    EXPECT_EQ(app.match().game(), played("e4"));

    app.click("flip");
    EXPECT_GT(app.middle_of("e7").y(), app.middle_of("e2").y());
    app.drag_moves("c7c5", Pointer::Mouse);
    EXPECT_EQ(app.match().game(), played("e4 c5"));

    app.confirm_in_menu("offerDraw");
    app.wait_for_text("Both sides agreed");
}

TEST(TwoPlayerChess, TheBoardFillsTheSmallestWindowAndEveryButtonFitsEachSize) {
    ChessDriver app;
    app.click("twoPlayer");
    for (const QSize size :
         {QSize(1280, 720), QSize(780, 390), QSize(390, 780), QSize(320, 480), QSize(272, 480)}) {
        app.resize(size);
        app.middle_of("a1");
        const auto place = [&](const char* name) {
            return app.item(name).mapRectToScene(app.item(name).boundingRect());
        };
        for (const char* name : {"undo", "menu", "timePlayed", "whiteCaption", "blackCaption"}) {
            EXPECT_TRUE(QRectF({}, size).contains(place(name))) << name << " at " << size.width();
            EXPECT_FALSE(place("board").intersects(place(name))) << name << " at " << size.width();
        }
    }
    EXPECT_EQ(app.item("board").width(), 272);
}

}  // namespace
}  // namespace parlor::testing
