#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

#include <gmock/gmock.h>

#include "chess/saves/review_cache.hpp"
#include "chess/screens/analysis/analysis_views.hpp"
#include "chess/screens/coached_games.hpp"
#include "qt/support/test_host.hpp"
#include "qt/support/window_driver.hpp"

namespace parlor::testing {
namespace {

using chess::Color;

constexpr const char* three_games =
    "[Event \"Club night\"]\n[White \"Weiß\"]\n[Black \"<b>Noir</b>\"]\n"
    "1. e4 {King's pawn} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
    "[White \"Second\"]\n1. e4 e5 2. Ke3 *\n\n"
    "[White \"Third\"]\n1. d4 d5 1/2-1/2\n";

/// Starts at chess's menu.
class CoachWindow : public WindowDriver {
public:
    explicit CoachWindow(const storage::Changes& stored = {})
        : WindowDriver({.launch = {.game = "chess"}}, stored) {}

    int ply_shown() const { return page_view().as<chess::BoardPage>()->steps->moves.shown_ply; }
    QPoint middle_of(const QString& square) const {
        const QQuickItem& found = item(square);
        return found.mapToScene(found.boundingRect().center()).toPoint();
    }
    QString focused() const { return window().activeFocusItem()->objectName(); }
    void enter(const QString& move) const {
        type(move);
        key(Qt::Key_Return);
    }
};

QString written_pgn(const TemporaryFolder& folder, const std::string& pgn) {
    const auto path = folder.path() / "club.pgn";
    write_file(path, pgn);
    return QString::fromStdString(path.string());
}

/// The lost games, and a quick review of `reviewed` if it is given.
storage::Changes stored_losses(LostGames games, const char* reviewed = nullptr) {
    storage::Store store;
    store_losses(store, games);
    if (reviewed != nullptr) {
        const chess::Game game = match_of_moves(reviewed, {}).game();
        const std::atomic<bool> never = false;
        chess::coach::save_review(store, game,
                                  *chess::coach::review_game(game, {.nodes = hurried_nodes}, never));
    }
    return store.take_changes();
}

TEST(PgnWindow, AChosenFileIsListedSteppedThroughAndShared) {
    const TemporaryFolder folder;
    CoachWindow app;
    app.click("openPgn");
    app.screenshots("pgn-empty");
    app.click("browse");
    app.choose_file(written_pgn(folder, three_games));
    app.wait_for_text("Weiß – <b>Noir</b>");
    app.wait_for_text("Line 7: Ke3 is not legal there.");
    app.screenshots("pgn-list");

    app.click("game1", Pointer::Finger);
    app.click("forwardStep");
    app.wait_for_text("King's pawn");
    app.screenshots("pgn-viewer");
    app.key(Qt::Key_End);
    EXPECT_FALSE(app.item("playOn").isEnabled());
    app.key(Qt::Key_Left);
    app.click("more");
    app.click("playOn");
    app.screenshots("pgn-play-on");
    app.click("cancel");

    app.click("more");
    app.click("share");
    app.click("copyPgn");
    EXPECT_TRUE(QGuiApplication::clipboard()->text().contains("4. Qxf7# 1-0"));
    app.screenshots("pgn-share");
    const auto copy = folder.path() / "copy.pgn";
    app.click("savePgn");
    app.choose_file(QString::fromStdString(copy.string()));
    app.wait_for_text("Saved as");
    EXPECT_THAT(read_file(copy), ::testing::HasSubstr("4. Qxf7# 1-0"));
}

TEST(PgnWindow, AFileOnTheCommandLineDroppedOrPastedByKeyOpens) {
    const TemporaryFolder folder;
    WindowDriver app({.file = QString::fromStdString((folder.path() / "missing.pgn").string())});
    app.wait_for_text("There is no such file.");

    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(written_pgn(folder, three_games))});
    QDragEnterEvent enter(QPoint(100, 100), Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop({100, 100}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QGuiApplication::sendEvent(&app.window(), &enter);
    QGuiApplication::sendEvent(&app.window(), &drop);
    app.wait_for_text("3 games");

    QGuiApplication::clipboard()->setText("1. d4 *");
    app.key(Qt::Key_V, Qt::ControlModifier);
    app.item("boardPage");
}

TEST(PgnWindow, TheKeysReachEveryGameOfALongFile) {
    std::string pgn;
    for (int game = 1; game <= 500; ++game) {
        pgn += fmt::format("[White \"Player {}\"]\n1. e4 *\n\n", game);
    }
    const TemporaryFolder folder;
    WindowDriver app({.file = written_pgn(folder, pgn)});
    app.item("game1");
    for (int step = 0; step < 99; ++step) {
        app.key(Qt::Key_Down);
    }
    EXPECT_TRUE(app.item("game100").hasActiveFocus());
    app.key(Qt::Key_Return);
    app.item("boardPage");
    EXPECT_TRUE(app.shows("Player 100 – black"));
}

TEST(ReviewWindow, TheGraphAndTheKeysMoveThroughTheGame) {
    CoachWindow app(
        stored_losses({{scholars_mate, Color::Black}, {eventful_game, Color::White}}, eventful_game));
    for (const char* control : {"library", "game1", "more", "review"}) {
        app.click(control);
    }
    app.item("practise");
    app.screenshots("review-summary");
    app.click("showMe0");
    app.wait_until([&] { return app.text_of("showMe") != "show me"; }, "a line");
    app.screenshots("review-line");
    app.key(Qt::Key_Escape);
    app.click("secondTry");
    app.item("playedArrow");
    app.screenshots("review-try-again");
    app.click("nextPuzzle");
    app.click("back");
    app.click("allMoves");
    const int first = app.ply_shown();
    app.click("nextMistake");
    EXPECT_GT(app.ply_shown(), first);
    EXPECT_THAT(app.text_of("coachTitle").toStdString(), ::testing::HasSubstr(" is a"));
    app.screenshots("review");
    app.key(Qt::Key_PageUp);
    EXPECT_EQ(app.ply_shown(), first);

    // The page keys leave the coach's words in view, even where the panel can scroll.
    const QSize usual = app.window().size();
    app.resize({272, 480});
    const auto title_top = [&] { return app.item("coachTitle").mapToScene({0, 0}).y(); };
    const double top = title_top();
    app.key(Qt::Key_PageDown);
    EXPECT_NEAR(title_top(), top, 8);
    app.resize(usual);

    app.key(Qt::Key_Home);
    app.screenshots("review-start");
    app.key(Qt::Key_Right);
    EXPECT_EQ(app.text_of("coachTitle"), "1.\u00a0e4");

    const QQuickItem& graph = app.item("graph");
    const auto across = [&](double share) { return graph.mapToScene({graph.width() * share, 10}).toPoint(); };
    app.drag(across(0.9), across(0.5), Pointer::Finger);
    EXPECT_EQ(app.ply_shown(), 15);
    app.tap(across((first + 0.6) / 30), Pointer::Mouse);
    EXPECT_EQ(app.ply_shown(), first) << "a press near a mark means the mark";
}

TEST(ReviewWindow, APastedGameIsAnalysedAndThenAsksWhoseSideToPractise) {
    CoachWindow app;
    QGuiApplication::clipboard()->setText(
        "[White \"<b>Home</b>\"]\n[Black \"Away\"]\n1. e4 e5 2. Nf3 Qg5 3. a3 0-1");
    app.click("openPgn");
    app.click("paste");
    app.item("boardPage");
    app.host().hold_jobs(true);
    app.click("review");
    app.item("reviewProgress");
    app.screenshots("review-working");
    app.host().hold_jobs(false);
    app.click("practise");
    app.wait_for_text("<b>Home</b> · 1 mistake to practise");
    app.screenshots("review-whose");
    app.click("confirm");
    app.wait_for_text("find a better move for white");
}

TEST(PracticeWindow, WithNoPuzzlesItSaysHowToGetSome) {
    CoachWindow app({{{"chess.puzzles", "odd"}, "damaged"}});
    app.click("practice");
    app.wait_for_text("1 puzzle cannot be read.");
    app.screenshots("practice-empty");
}

TEST(PracticeWindow, APuzzleTakesDraggedAndTypedAnswersAndLeadsTheKeyboardOn) {
    CoachWindow app(stored_losses({{scholars_mate, Color::Black}}));
    app.host().hold_jobs(true);
    app.click("practice");
    app.wait_for_text("1 game still to look through");
    app.screenshots("practice-mining");
    app.host().hold_jobs(false);
    app.item("playedArrow");
    EXPECT_EQ(app.focused(), "g8");
    app.screenshots("practice");

    app.drag(app.middle_of("a7"), app.middle_of("a6"), Pointer::Finger);
    app.wait_for_text("not a6");
    EXPECT_EQ(app.focused(), "tryAgain");
    app.screenshots("practice-missed");
    app.enter("Ke6");
    app.wait_for_text("That move is not legal here.");
    app.enter("g6");
    app.wait_for_text("yes, g6");
    app.screenshots("practice-solved");
    app.key(Qt::Key_Return);
    app.wait_for_text("Right at the first try: 0 of 1.");
    EXPECT_EQ(app.focused(), "leavePractice");
    app.screenshots("practice-done");
}

}  // namespace
}  // namespace parlor::testing
