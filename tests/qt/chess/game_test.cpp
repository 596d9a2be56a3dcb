#include <fstream>

#include <QAccessible>

#include <gtest/gtest.h>

#include "chess/mock_engine.hpp"
#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/screens/game/game_views.hpp"
#include "qt/support/test_host.hpp"
#include "qt/support/window_driver.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;
using chess::test::played;

/// The real window at the chess menu.
class GameWindow : public WindowDriver {
public:
    explicit GameWindow(const storage::Changes& stored = {}) : WindowDriver(at_chess(), stored) {}
    /// At the board, with `match` resumed.
    explicit GameWindow(const chess::Match& match) : GameWindow(autosave_changes(match)) {
        click_all({match.terms().mode == chess::Mode::TwoPlayer ? "twoPlayer" : "singlePlayer", "resume"});
    }

    void click_all(std::initializer_list<const char*> names) {
        for (const char* name : names) {
            click(name);
        }
    }
    QPoint middle_of(std::string_view square) const { return cell(QString::fromUtf8(square), 1, 0, 0); }
    /// In coordinates: "e2e4 e7e5".
    void tap_moves(std::string_view moves, Pointer pointer = Pointer::Mouse) {
        for (const std::string_view text : chess::split_words(moves)) {
            tap(middle_of(text.substr(0, 2)), pointer);
            tap(middle_of(text.substr(2, 2)), pointer);
        }
    }
    void drag_moves(std::string_view moves, Pointer pointer) {
        for (const std::string_view text : chess::split_words(moves)) {
            drag(middle_of(text.substr(0, 2)), middle_of(text.substr(2, 2)), pointer);
        }
    }
    QString spoken(const QString& name) const {
        return QAccessible::queryAccessibleInterface(&item(name))->text(QAccessible::Name);
    }
    void wait_for_plies(int plies) const {
        wait_until([&] { return page_view().as<chess::ChessGameView>()->steps.moves.shown_ply == plies; },
                   "a move");
    }

private:
    static qt::LaunchOptions at_chess() {
        qt::LaunchOptions options;
        options.launch.game = "chess";
        return options;
    }
};

chess::Match between_two_players(std::string_view moves, std::string_view fen = chess::test::start_fen) {
    return chess::Match({.terms = {.mode = chess::Mode::TwoPlayer}, .game = played(moves, fen)});
}

TEST(ChessGameWindow, IsPlayedToMateByTapsAndDragsOfMouseAndFinger) {
    GameWindow app;
    app.click("twoPlayer", Pointer::Finger);
    EXPECT_EQ(app.spoken("e2"), "e2, white pawn");
    app.tap_moves("e2e4 e7e5", Pointer::Mouse);
    EXPECT_EQ(app.spoken("e2"), "e2, empty");
    app.tap_moves("f1c4 b8c6", Pointer::Finger);
    app.drag_moves("d1h5", Pointer::Mouse);
    app.drag_moves("g8f6", Pointer::Finger);

    app.press(app.middle_of("h5"), Pointer::Finger);
    app.move(app.middle_of("f7"), Pointer::Finger);
    EXPECT_NE(app.find("ghost"), nullptr);
    app.screenshot("chess-drag");
    app.release(Pointer::Finger);
    app.item("playAgain");
    EXPECT_TRUE(app.shows("white wins") && app.shows("Checkmate on move 4."));
    app.screenshots("chess-mate");
    app.click("playAgain");
    EXPECT_EQ(app.spoken("f7"), "f7, black pawn");
}

TEST(ChessGameWindow, IsPlayedToMateByKeyboardAlone) {
    GameWindow app;
    app.key(Qt::Key_Down);
    app.key(Qt::Key_Return);
    EXPECT_EQ(app.window().activeFocusItem(), &app.item("e2"));
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return}) {
        app.key(key);
    }
    EXPECT_EQ(app.spoken("f3"), "f3, white pawn");
    app.key(Qt::Key_Tab);
    EXPECT_FALSE(app.item("board").hasActiveFocus());
    app.key(Qt::Key_Backtab, Qt::ShiftModifier);
    EXPECT_EQ(app.window().activeFocusItem(), &app.item("f3"));

    app.type("e4");
    app.key(Qt::Key_Return);
    EXPECT_TRUE(app.shows("not legal"));
    app.screenshots("chess-typed-move");
    for (const char* move : {"e5", "g2g4", "Qh4"}) {
        app.type(move);
        app.key(Qt::Key_Return);
        EXPECT_EQ(app.window().activeFocusItem(), &app.item("f3"));
    }
    EXPECT_TRUE(app.item("playAgain").hasActiveFocus());
    app.key(Qt::Key_Escape);
    EXPECT_EQ(app.text_of("banner"), "checkmate");
    app.key(Qt::Key_Escape);
    app.item("twoPlayer");
}

TEST(ChessGameWindow, TheMenuOpensTheFieldAndARefusalForCheckFlashesTheKing) {
    GameWindow app(between_two_players("e4 f5"));
    app.click_all({"menu", "typeMove"});
    app.type("Qh5");
    app.click("playTyped");
    EXPECT_EQ(app.text_of("banner"), "check");
    const QQuickItem& board = app.item("board");
    app.tap_moves("b7b6");
    app.wait_until([&] { return board.property("alarm").toReal() > 0; }, "the king's flash");
    EXPECT_EQ(app.spoken("b6"), "b6, empty");
}

TEST(ChessGameWindow, AScreenReaderMovesByPressingSquares) {
    GameWindow app(between_two_players(""));
    for (const char* square : {"e2", "e4"}) {
        QAccessible::queryAccessibleInterface(&app.item(square))
            ->actionInterface()
            ->doAction(QAccessibleActionInterface::pressAction());
    }
    EXPECT_EQ(app.spoken("e4"), "e4, white pawn");
}

TEST(ChessGameWindow, TheBoardFillsTheSmallestWindowAndEveryButtonFitsEachSize) {
    GameWindow app(between_two_players("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"));
    app.resize({1280, 720});
    EXPECT_TRUE(app.text_of("opening").contains("Najdorf"));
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
    EXPECT_TRUE(app.text_of("opening").startsWith("Sicilian Defence"));
}

TEST(ChessGameWindow, EveryDialogOfAGameAgainstTheComputerOpensAndCloses) {
    GameWindow app(chess::Match({.game = played("e4 d5 exd5 Qxd5")}));
    app.click("hint");
    app.wait_for_text("Look at the ");
    app.screenshots("chess-hint-idea");
    app.click("hint");
    app.item("hintArrow");
    app.screenshots("chess-hint");
    app.click("undo");
    app.screenshots("chess-undo");
    app.click_all({"cancel", "menu"});
    app.screenshots("chess-game-menu");
    app.click_all({"theme", "metal"});
    app.screenshots("chess-theme");
    app.click_all({"done", "menu", "changeLevel"});
    app.screenshots("chess-change-level");
    app.click_all({"cancel", "menu", "sound"});
    app.screenshots("chess-sound");
    app.click_all({"done", "menu", "save"});
    app.type("ours");
    app.screenshots("chess-save");
    app.key(Qt::Key_Return);
    app.wait_for_text("Saved as “ours”.");
    app.click_all({"menu", "save", "confirm"});
    app.screenshots("chess-overwrite");
    app.click("rename");
    app.type("theirs");
    app.key(Qt::Key_Return);
    app.wait_for_text("theirs”.");
    app.click_all({"menu", "offerDraw", "confirm"});
    app.wait_for_text("The computer declines.");
    app.click_all({"menu", "resign", "confirm"});
    app.wait_for_text("White resigned.");
}

TEST(ChessGameWindow, ClocksAreSetThroughResetAndRunOut) {
    GameWindow app(between_two_players(""));
    EXPECT_EQ(app.find("whiteClock"), nullptr);
    app.click_all({"menu", "reset", "clock", "clock5", "done"});
    app.screenshots("chess-reset");
    app.click("confirm");
    app.tap_moves("e2e4");
    EXPECT_EQ(app.spoken("whiteClock"), "white’s clock, 5:00");
    app.screenshots("chess-timed");
    app.skip(6min);
    app.wait_for_text("Black ran out of time.");
    app.click("viewBoard");
    EXPECT_EQ(app.text_of("blackClock"), "0.0");
    app.screenshots("chess-out-of-time");
}

TEST(ChessGameWindow, AnAddedEnginePlaysUntilItCrashesAndTheBuiltInPlayerGoesOn) {
    const TemporaryFolder folder;
    const std::filesystem::path program = folder.path() / "mock";
    std::ofstream(program)
        << "#!/bin/sh\n"
        << chess::test::mock_engine("[ $moved ] && exit; moved=1; echo bestmove e7e5").command.back();
    permissions(program, std::filesystem::perms::owner_all);
    GameWindow app;
    app.host().pick = [&](const FileKind& /*kind*/) { return File{.name = "mock", .handle = program}; };
    app.click_all({"singlePlayer", "moreOpponents", "level9", "addEngine"});
    app.item("engine-mock");
    app.click_all({"done", "play"});
    app.tap_moves("e2e4");
    app.wait_for_plies(2);
    EXPECT_EQ(app.spoken("e5"), "e5, black pawn");
    EXPECT_EQ(app.text_of("blackCaption"), "mock");

    app.tap_moves("g1f3");
    app.wait_for_text("mock stopped unexpectedly. The game goes on against the built-in player, at master.");
    app.screenshot("chess-engine-failed");
    app.wait_for_plies(4);
}

}  // namespace
}  // namespace parlor::testing
