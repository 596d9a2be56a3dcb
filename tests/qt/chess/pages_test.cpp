#include <algorithm>
#include <fstream>

#include <gtest/gtest.h>

#include "chess/screens/stored_matches.hpp"
#include "qt/support/window_driver.hpp"

namespace parlor::testing {
namespace {

/// At the chess menu, with reduced motion.
WindowDriver menu_window(const storage::Entries& stored = {}) {
    storage::Changes changes(stored.begin(), stored.end());
    changes[{"settings", "reduced-motion"}] = "on";
    return WindowDriver({.launch = {.game = "chess"}}, changes);
}

std::ptrdiff_t diagrams_built(const WindowDriver& app) {
    return std::ranges::count(app.items(), QString("diagram"), &QObject::objectName);
}

/// Pages down to the end, which builds every diagram on the way.
void read_through(const WindowDriver& app, const QString& guide) {
    const QQuickItem& scroller = app.item(guide);
    app.wait_until([&] { return diagrams_built(app) > 0 && !scroller.property("atYEnd").toBool(); },
                   "the first diagram");
    for (int page = 0; !scroller.property("atYEnd").toBool(); ++page) {
        ASSERT_LT(page, 50);
        EXPECT_LE(diagrams_built(app), 4);
        app.screenshot(guide + QString::number(page));
        app.key(Qt::Key_PageDown);
    }
}

TEST(ChessPages, TheTitleGivesWayToATouchOrAKeyButEscapeGoesBack) {
    WindowDriver app = menu_window();
    app.click("back");
    app.click("chess");
    app.click("continue", Pointer::Finger);
    EXPECT_NE(app.find("chessMenu"), nullptr);
    app.click("back");
    app.click("chess");
    app.key(Qt::Key_Down);
    EXPECT_NE(app.find("chessMenu"), nullptr);
    app.key(Qt::Key_Escape);
    app.click("chess");
    app.screenshot("chess-title");
    app.key(Qt::Key_Escape);
    EXPECT_NE(app.find("launcher"), nullptr);
}

TEST(ChessPages, TheMenuOffersToResumeAndLeadsToTheOptions) {
    WindowDriver app = menu_window(stored_autosave(one_move_from_mate(1)));
    app.wait_for_text("easy · move 4");
    app.screenshots("chess-menu");
    app.key(Qt::Key_Return);
    app.item("thumbnail");
    app.screenshots("chess-resume");
    app.key(Qt::Key_Escape);
    app.click("options");
    app.click("metal", Pointer::Finger);
    EXPECT_TRUE(app.item("metal").property("chosen").toBool());
    app.screenshots("chess-options");
}

TEST(ChessPages, BothGuidesScrollToTheirEndsAndBuildOnlyTheDiagramsInView) {
    WindowDriver app = menu_window();
    app.click("howToPlay");
    app.screenshots("chess-guide");
    read_through(app, "rulesGuide");
    app.click("controls");
    EXPECT_EQ(app.find("rulesGuide"), nullptr);
    read_through(app, "controlsGuide");
}

TEST(ChessPages, TheSetupWorksInTheSmallestWindowAndAWideOneHasAPreview) {
    WindowDriver app = menu_window();
    app.click("singlePlayer");
    EXPECT_EQ(app.find("preview"), nullptr);
    app.screenshots("chess-setup");
    app.resize({272, 480});
    for (const char* name :
         {"moreOpponents", "level0", "clock", "clock5", "uneven", "otherMinutesLess", "incrementMore"}) {
        app.click(name);
    }
    app.screenshots("chess-clock-dialog");
    app.resize({272, 480});
    app.click("done");
    app.click("chess960");
    EXPECT_EQ(app.text_of("clockChoice"), "5 + 1 / 4 min");
    app.resize({1280, 720});
    app.item("preview");
}

TEST(ChessPages, AnEngineIsAddedThroughTheFileDialog) {
    const TemporaryFolder folder;
    const std::filesystem::path program = folder.path() / "mock";
    std::ofstream(program) << "#!/bin/sh\n";
    WindowDriver app = menu_window();
    for (const char* name : {"singlePlayer", "moreOpponents", "level9", "addEngine"}) {
        app.click(name);
    }
    app.choose_file(program.c_str());
    app.wait_for_text("not a program");
    permissions(program, std::filesystem::perms::owner_all);
    app.click("addEngine");
    app.choose_file(program.c_str());
    app.click("engineTimeLess");
    app.screenshots("chess-engines");
    app.click("done");
    EXPECT_EQ(app.text_of("opponentDetail"), "mock, at 0.5 s a move");
    app.click("moreOpponents");
    app.click("level9");
    app.click("forget-mock");
    EXPECT_EQ(app.find("engine-mock"), nullptr);
}

TEST(ChessPages, SavesAreListedUntilTheLastIsDeleted) {
    storage::Entries stored = stored_slots({"Sunday's long game with Grandpa!", "<b>trap"});
    stored[chess::slot_key("old")] = "{";
    stored.merge(stored_autosave(
        chess::Match({.id = 9,
                      .terms = {.opponent = chess::Level::Intermediate, .player = chess::Color::Black},
                      .game = chess::test::played("d4")})));
    WindowDriver app = menu_window(stored);
    app.click("saves");
    app.wait_for_text("cannot be read");
    app.screenshots("chess-saves");
    app.click("delete3");
    app.click("confirm");
    for (int left = 3; left > 0; --left) {
        app.item("saveList");
        app.key(Qt::Key_Delete);
        app.click("confirm");
    }
    app.wait_for_text("no saves yet");
    app.screenshots("chess-saves-empty");
}

TEST(ChessPages, OfManySavesFewAreDrawnAndTheKeyboardReachesTheRest) {
    std::vector<std::string> names(300);
    std::ranges::generate(names, [number = 0]() mutable { return std::to_string(++number); });
    WindowDriver app = menu_window(stored_slots(names));
    app.click("saves");
    app.item("load0");
    EXPECT_EQ(app.find("load50"), nullptr);
    for (int step = 0; step < 50; ++step) {
        app.key(Qt::Key_Down);
    }
    app.key(Qt::Key_Right);
    app.key(Qt::Key_Return);
    app.wait_for_text("“51”");
    app.key(Qt::Key_Return);
    EXPECT_EQ(app.text_of("load50"), "52");
    app.key(Qt::Key_Left);
    app.key(Qt::Key_Return);
    app.item("board");
}

TEST(ChessPages, TheRecordsTurnThroughFourSheets) {
    WindowDriver app = menu_window(stored_win());
    app.click("records");
    for (const char* sheet : {"chess-career", "chess-first-rating", "chess-results", "chess-bests"}) {
        app.screenshots(sheet);
        app.click("nextPage");
    }
    EXPECT_NE(app.find("singlePlayer"), nullptr);
}

TEST(ChessPages, TheRatingIsCharted) {
    WindowDriver app = menu_window(stored_career(13));
    app.click("records");
    app.key(Qt::Key_Right);
    app.wait_for_text("rated games");
    app.screenshots("chess-rating");
}

TEST(ChessPages, EmptyRecordsSayHowToStartThem) {
    WindowDriver app = menu_window();
    app.click("records");
    app.wait_for_text("No games yet");
    app.screenshots("chess-records-empty");
}

}  // namespace
}  // namespace parlor::testing
