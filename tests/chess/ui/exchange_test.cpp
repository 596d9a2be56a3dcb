#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

#include <gmock/gmock.h>

#include "chess/notation/fen.hpp"
#include "chess/ui/chess_driver.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

/// In Windows-1252. The second game has an illegal move on line 7.
constexpr const char* club_night =
    "[Event \"Club night\"]\n[White \"Wei\xDF\"]\n[Black \"<b>Noir</b>\"]\n"
    "1. e4 {King's pawn} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
    "[White \"Second\"]\n1. e4 e5 2. Ke3 *\n\n"
    "[White \"Third\"]\n1. d4 d5 1/2-1/2\n";

class Exchanging : public ::testing::Test {
protected:
    Exchanging() { write_file(folder_.path() / "club.pgn", club_night); }

    QString path(const char* name) const { return QString::fromStdString((folder_.path() / name).string()); }

    static void paste(AppDriver& app, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        app.click("paste");
    }

    TemporaryFolder folder_;
};

TEST_F(Exchanging, AChosenFileListsItsGamesAndNamesTheLineOfABadOne) {
    ChessDriver app;
    app.click("openPgn");
    app.screenshots("pgn-empty");
    app.click("browse");
    app.click("fileName");
    app.type(path(""));
    app.key(Qt::Key_Return);
    app.screenshots("pgn-browse");
    app.click("club.pgn");
    app.wait_for_text("3 games · 1 cannot be read");
    app.wait_for_text("Weiß – <b>Noir</b>");
    app.wait_for_text("Line 7: Ke3 is not legal there.");
    app.screenshots("pgn-list");

    app.click("game1", Pointer::Finger);
    app.click("forwardStep");
    EXPECT_EQ(app.text_of("shownMove"), "1. e4");
    EXPECT_TRUE(app.shows("King's pawn"));
    app.screenshots("pgn-viewer");
    app.key(Qt::Key_End);
    EXPECT_EQ(app.spoken("f7"), "f7, white queen");
    EXPECT_FALSE(app.item("playOn").isEnabled()) << "there is no playing on after mate";
    app.key(Qt::Key_Left);
    app.click("playOn");
    app.screenshots("pgn-play-on");
    app.click("confirm");
    app.tap_moves("h5f7");
    app.wait_for_text("you win");
}

TEST_F(Exchanging, AFileOnTheCommandLineOrDroppedOnTheWindowOpens) {
    AppDriver app({.file = path("missing.pgn")});
    app.wait_for_text("There is no such file.");

    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path("club.pgn"))});
    QDragEnterEvent enter({100, 100}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop({100, 100}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QGuiApplication::sendEvent(&app.window(), &enter);
    QGuiApplication::sendEvent(&app.window(), &drop);
    app.wait_for_text("3 games");
    app.key(Qt::Key_Escape);
    EXPECT_TRUE(app.item("chessMenu").isVisible());
}

TEST_F(Exchanging, APastedPositionIsPlayedOnAndAnImpossibleOneIsExplained) {
    ChessDriver app;
    app.click("openPgn");
    paste(app, "");
    app.wait_for_text("holds no text");
    paste(app, "8/8/8/8/8/8/8/K7 w - - 0 1");
    app.wait_for_text("the position is impossible");
    app.wait_for_text("king");

    const char* fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40";
    paste(app, QString(" %1\n").arg(fen));
    app.click("playOn");
    app.click("againstFriend");
    app.click("confirm");
    app.item("gamePage");
    EXPECT_EQ(chess::to_fen(app.match().position()), fen);
}

TEST_F(Exchanging, AGameIsCopiedAndSavedAndAFileIsReplacedOnlyAfterAsking) {
    ChessDriver app;
    app.click("twoPlayer");
    app.tap_moves("e2e4 c7c5");
    app.click("menu");
    app.click("share");
    app.click("copyFen");
    EXPECT_EQ(QGuiApplication::clipboard()->text(),
              "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    app.click("copyPgn");
    EXPECT_TRUE(QGuiApplication::clipboard()->text().contains("1. e4 c5 *"));
    app.screenshots("pgn-share");

    const auto save_as = [&](const QString& name) {
        app.click("savePgn");
        app.click("fileName");
        app.key(Qt::Key_A, Qt::ControlModifier);
        app.type(name);
        app.click("chooseFile");
    };
    save_as(path("no/such/folder"));
    app.wait_for_text("could not be saved");
    save_as(path("club"));
    app.wait_for_text("Replace it?");
    app.screenshots("pgn-replace");
    EXPECT_EQ(read_file(folder_.path() / "club.pgn"), club_night);
    app.click("chooseFile");
    app.wait_for_text("Saved as");
    EXPECT_THAT(read_file(folder_.path() / "club.pgn"), HasSubstr("1. e4 c5 *"));
}

}  // namespace
}  // namespace parlor::testing
