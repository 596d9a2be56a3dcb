#include <gmock/gmock.h>

#include "chess/screens/analysis/analysis_views.hpp"
#include "qt/support/window_driver.hpp"

namespace parlor::testing {
namespace {

TEST(LearnWindow, ALessonIsPlayedByTouchAndByKeys) {
    WindowDriver app({.launch = {.game = "chess"}});
    app.click("learn");
    app.item("start-rook");
    app.screenshots("learn-question");
    app.click("start-rook");
    app.screenshots("learn");
    app.click("plan");
    app.screenshots("lesson-read");
    app.key(Qt::Key_Return);
    app.key(Qt::Key_Return);
    app.wait_for_text("Bring your rook from d2");
    app.drag(app.cell("board", 8, 3, 6), app.cell("board", 8, 3, 4), Pointer::Finger);
    app.wait_for_text("By way of d4");
    app.screenshots("lesson-wrong");
    app.key(Qt::Key_Return);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up,
                              Qt::Key_Up, Qt::Key_Return}) {
        app.key(key);
    }
    app.wait_for_text("That was your first chess move.");
    app.key(Qt::Key_Return);
    app.wait_for_text("step 4 of");
}

TEST(LearnWindow, PuzzlesDrillsAndOpeningsAreDrawn) {
    WindowDriver app({.launch = {.game = "chess"}});
    for (const char* control : {"learn", "start-fork", "puzzles"}) {
        app.click(control);
    }
    app.screenshots("puzzle-menu");
    app.click("theme-fork");
    app.wait_for_text("The last move was");
    app.screenshots("puzzle");
    app.click("solution");
    app.item("next");
    app.screenshots("puzzle-answer");
    app.click("back");
    app.click("importPuzzles");
    app.screenshots("puzzle-import");
    for (const char* control : {"back", "back", "endgames"}) {
        app.click(control);
    }
    app.screenshots("drills");
    app.click("next");
    app.click("hint");
    app.item("hintArrow");
    app.screenshots("drill");
    for (const char* control : {"back", "back", "openings"}) {
        app.click(control);
    }
    app.screenshots("openings");
    app.click("italian");
    app.screenshots("course");
    app.click("learnCourse");
    app.item("hintArrow");
    EXPECT_TRUE(app.shows("play e4"));
}

}  // namespace
}  // namespace parlor::testing
