#include <QClipboard>
#include <QGuiApplication>

#include <gmock/gmock.h>

#include "chess/screens/analysis/analysis_views.hpp"
#include "qt/support/window_driver.hpp"

namespace parlor::testing {
namespace {

constexpr const char* annotated_games =
    "[White \"Home\"][Black \"Away\"][Date \"2026.05.02\"]\n"
    "1. e4 {[%cal Gg1f3][%csl Rd5] Takes the centre.} e5 (1... c5 {The Sicilian.} 2. Nf3 (2. c3 d5) d6) "
    "2. Bc4 Nc6 3. Qh5 Nf6 $4 4. Qxf7# 1-0\n\n"
    "[White \"Guest\"][Black \"Home\"]\n1. d4 d5 2. c4 e6 1/2-1/2\n";

int ply_of(const WindowDriver& app) {
    return app.page_view().as<chess::BoardPage>()->steps->moves.shown_ply;
}

TEST(AnalysisWindow, AGameIsImportedAnnotatedByMouseAndKeysAndKeptOverARestart) {
    WindowDriver app({.launch = {.game = "chess"}});
    QGuiApplication::clipboard()->setText(annotated_games);
    for (const char* control : {"library", "import", "paste", "import", "confirm", "ownName0"}) {
        app.click(control);
    }
    app.screenshots("library-imported");
    app.click("done");
    app.click("back");
    app.click("select");
    app.click("game2");
    app.screenshots("library");
    app.click("select");
    app.click("game1");
    app.item("lineArrow1");
    app.screenshots("analysis");

    const auto cell = [&](int column, int row) { return app.cell("board", 8, column, row); };
    app.key(Qt::Key_Right);
    app.item("markg1f3");
    app.drag(cell(4, 1), cell(4, 2), Pointer::Mouse);
    app.key(Qt::Key_Left);
    EXPECT_EQ(ply_of(app), 1) << "after the mouse, the arrow keys step";
    app.drag(cell(3, 7), cell(7, 3), Pointer::RightButton);
    app.click("notesPanel");
    app.click("comment");
    app.key(Qt::Key_Home);
    app.key(Qt::Key_Left);
    app.type("Mine. ");
    EXPECT_EQ(ply_of(app), 1) << "but not in a field";
    app.screenshots("analysis-notes");
    app.click("explorerPanel");
    app.wait_for_text("%");
    app.screenshots("analysis-explorer");

    app.restart();
    for (const char* control : {"library", "game1", "movesPanel", "move1"}) {
        app.click(control);
    }
    app.item("markd1h5");
    EXPECT_TRUE(app.shows("Mine. Takes the centre.") && app.shows("e6"));
    app.screenshots("analysis-moves");
}

TEST(AnalysisWindow, APieceIsDraggedOffTheEditorsBoard) {
    WindowDriver app({.launch = {.game = "chess"}});
    app.click("analysis");
    app.click("editPosition");
    app.click("hand");
    app.drag(app.cell("board", 8, 4, 0), app.cell("board", 8, 4, 0) - QPoint(0, 50), Pointer::Finger);
    app.wait_for_text("Black has no king.");
    app.screenshots("position-editor");
}

TEST(AnalysisWindow, AFieldShowsItsWarning) {
    WindowDriver app({.launch = {.game = "chess"}});
    for (const char* control : {"analysis", "editPosition", "fen"}) {
        app.click(control);
    }
    app.key(Qt::Key_A, Qt::ControlModifier);
    app.type("zz");
    app.wait_for_text("This is not a FEN");
}

}  // namespace
}  // namespace parlor::testing
