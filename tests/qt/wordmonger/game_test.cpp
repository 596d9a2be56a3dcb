#include <gmock/gmock.h>

#include "qt/wordmonger/board_window.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/players/simulation.hpp"
#include "wordmonger/play/replays/replay_file.hpp"

namespace parlor::wordmonger {
namespace {

using namespace std::chrono_literals;

/// A field of the view that the tile's item is drawing.
QVariant drawn_tile(const BoardWindow& app, Cell cell, const char* field) {
    const QQuickItem* tile = app.find(QString("tile%1%2").arg(cell.column).arg(cell.row));
    return tile == nullptr ? QVariant() : tile->property("item").value<QObject*>()->property(field);
}

std::string drawn_row(const BoardWindow& app, int row) {
    QString letters;
    for (int column = 0; column < board_size; ++column) {
        letters += drawn_tile(app, {column, row}, "letter").toString().toLower();
    }
    return letters.toStdString();
}

void hold_until_lifted(BoardWindow& app, Cell cell, Pointer pointer) {
    app.press(app.at(cell), pointer);
    app.wait_until([&] { return drawn_tile(app, cell, "lifted").toBool(); }, "the tile to lift");
}

void wait_for_speech(const BoardWindow& app, const QString& words) {
    app.wait_until([&] { return app.item("announcer").property("latest").toString().contains(words); },
                   qPrintable(words));
}

class BoardByPointer : public ::testing::TestWithParam<Pointer> {};

TEST_P(BoardByPointer, SwapsSlidesAndScoresAWord) {
    const Pointer pointer = GetParam();
    BoardWindow app(almost_quartz());
    const QQuickItem* const q = &app.item("tile13");
    app.swipe({0, 3}, {1, 3}, pointer);
    EXPECT_EQ(drawn_row(app, 3), "quzarte");
    EXPECT_EQ(&app.item("tile03"), q) << "a tile keeps its item";

    hold_until_lifted(app, {2, 3}, pointer);
    app.move(app.at({5, 3}), pointer);
    app.wait_until([&] { return drawn_row(app, 3) == "quartze"; }, "the slide's preview");
    app.release(pointer);

    app.swipe({0, 3}, {5, 3}, pointer);
    EXPECT_EQ(drawn_row(app, 3), "awenote");
    app.wait_until([&] { return app.text_of("score").toStdString() == app.run().header.score; }, "the score");
    EXPECT_GT(app.run().header.points, 0);
    app.screenshots("defined");
}

INSTANTIATE_TEST_SUITE_P(WordMonger, BoardByPointer, ::testing::Values(Pointer::Mouse, Pointer::Finger),
                         [](const auto& test) { return test.param == Pointer::Mouse ? "Mouse" : "Finger"; });

TEST(GameWindow, TheRightButtonSlidesAndASecondFingerIsIgnored) {
    BoardWindow app(almost_quartz());
    app.swipe({2, 3}, {6, 3}, Pointer::RightButton);
    EXPECT_EQ(drawn_row(app, 3), "uqartez");
    const QPoint start = app.at({2, 3});
    const QPoint end = app.at({4, 3});
    const QPoint elsewhere = app.at({0, 0});
    app.press(start, Pointer::Finger, 0);
    app.move(end, Pointer::Finger, 0);
    app.press(elsewhere, Pointer::Finger, 1);
    app.release(Pointer::Finger, 1);
    app.release(Pointer::Finger, 0);
    EXPECT_EQ(app.run().recent.words.at(0).word, "art");
}

TEST(GameWindow, DrawsASelectionAndThenThePauseAndTilesOfFortyFourPixels) {
    State state = with_bomb(almost_quartz(), {4, 5});
    state.board[{4, 1}]->condition = Condition::Locked;
    state.bonus.word = "glean";
    BoardWindow app(state);
    const QPoint end = app.at({5, 3});
    app.press(app.at({3, 3}), Pointer::Mouse);
    app.move(end, Pointer::Mouse);
    EXPECT_EQ(app.text_of("word"), "art");
    EXPECT_TRUE(app.text_of("wordPoints").startsWith("+"));
    app.screenshots("selecting");
    app.move({200, 20}, Pointer::Mouse);
    app.release(Pointer::Mouse);

    app.resize({320, 480});
    const QQuickItem& board = app.item("board");
    EXPECT_EQ(board.property("pitch").toInt() - board.property("seam").toInt(), 44);

    app.click("pause");
    app.wait_for_text("paused");
    app.screenshots("paused");
    app.click("leave");
    app.wait_until([&] { return app.item("play").hasActiveFocus(); }, "the keyboard to return to the menu");
}

TEST(GameWindow, TheTutorialIsFollowedByFinger) {
    BoardWindow app;
    app.click("play");
    app.wait_for_text("swap two tiles");
    app.screenshots("tutorial-swap");
    app.swipe({4, 0}, {3, 0}, Pointer::Finger);
    app.swipe({1, 0}, {3, 0}, Pointer::Finger);
    app.wait_for_text("Hold the B");
    app.screenshots("tutorial-slide");
    hold_until_lifted(app, {5, 1}, Pointer::Finger);
    app.move(app.at({1, 1}), Pointer::Finger);
    app.release(Pointer::Finger);
    app.swipe({1, 1}, {4, 1}, Pointer::Finger);
    app.wait_for_text("you are ready");
    app.screenshots("tutorial-end");
    app.click("leaveTutorial");
    EXPECT_TRUE(app.item("board").hasActiveFocus());
}

TEST(GameWindow, TheKeyboardPlaysAndAsksForTheRowWhileTheLessonsAreReadOut) {
    BoardWindow app;
    app.wait_until([&] { return app.item("play").hasActiveFocus(); }, "the menu to take the keyboard");
    app.key(Qt::Key_Return);
    wait_for_speech(app, "press Shift and the left arrow");
    EXPECT_TRUE(app.item("cell40").hasActiveFocus());
    app.key(Qt::Key_Left, Qt::ShiftModifier);
    wait_for_speech(app, "play a word");
    app.key(Qt::Key_C);
    wait_for_speech(app, "column 2: F, ");
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
        app.key(key);
    }
    wait_for_speech(app, "fun. +");
    app.key(Qt::Key_Escape);
    wait_for_speech(app, "carry on later.");
    app.key(Qt::Key_Return);
    app.wait_until([&] { return app.item("board").hasActiveFocus(); }, "the keyboard to return to the board");
}

TEST(GameWindow, DrawsLocksAndTheRocket) {
    State state = almost_quartz();
    state.slides_since_rocket = rocket_free_slides;
    BoardWindow app(state);
    app.wait_for_text("7 slides · rocket armed");
    app.screenshots("armed");
    for (int slide = 0; slide < 100 && app.run().header.rocket_armed; ++slide) {
        app.swipe({0, 6}, {1, 6}, Pointer::Finger);
    }
    EXPECT_TRUE(app.shows("two tiles changed places"));
    app.screenshots("rocket");
    for (int guess = 0; guess < 3; ++guess) {
        app.swipe({0, 3}, {3, 3}, Pointer::Mouse);
    }
    EXPECT_TRUE(app.shows("three wrong guesses"));
    app.screenshots("lock");
}

TEST(GameWindow, TheChickenFliesBetweenUpdatesLaysAndIsScaredOff) {
    State state = almost_quartz();
    state.bird = Bird{.egg_column = 1};
    BoardWindow app(state);
    app.wait_until(
        [&] {
            return app.item("chicken").property("place").toDouble() > app.run().board.chicken.value().place;
        },
        "the chicken to fly on");
    app.wait_for_text("an egg hit");
    app.screenshot("egg");
    app.swipe({0, 0}, {6, 0}, Pointer::RightButton);
    EXPECT_EQ(app.find("chicken"), nullptr);
    app.screenshots("scared");
}

TEST(GameWindow, DrawsTheRushAndTheLevelsDialog) {
    BoardWindow app(last_word_of_a_level());
    app.wait_for_text("rush");
    app.screenshots("rush");
    app.swipe({0, 6}, {4, 6}, Pointer::Finger);
    app.wait_for_text("level 1 complete");
    app.screenshots("level");
    app.click("nextLevel");
    app.wait_for_text("63 tiles left");
}

TEST(GameWindow, TypingReplacesTheOfferedNameAndEnterMovesOn) {
    BoardWindow app({autosave_of(doomed_run(9500)), {{"settings", "nickname"}, "usual"}});
    for (const char* button : {"play", "resume"}) {
        app.click(button);
    }
    app.wait_for_text("game over");
    EXPECT_EQ(app.text_of("name"), "usual");
    app.type("<b>Zoë</b>");
    EXPECT_EQ(app.text_of("name"), "<b>Zoë</b>");
    app.screenshots("name");
    app.key(Qt::Key_Return);
    EXPECT_TRUE(app.item("scores").hasActiveFocus());
    app.click("again");
    app.wait_for_text("56 tiles left");
    EXPECT_TRUE(app.item("board").hasActiveFocus());
}

TEST(GameWindow, AHintIsMarkedAndLeavesTheKeyboardOnTheBoard) {
    BoardWindow app;
    app.click("relaxed");
    EXPECT_FALSE(app.item("endLevel").isEnabled());
    app.click("hint");
    app.item("hintMarks");
    EXPECT_TRUE(app.item("board").hasActiveFocus());
    app.screenshots("hint");
}

TEST(GameWindow, AReplayIsWatchedAndPaused) {
    const Replay replay = simulate_run(PlayerKind::Swiper, 1, english_lexicon()).value().replay;
    BoardWindow app({{mode_key(last_replay_collection, Mode::Classic), encode_replay(replay)}});
    for (const char* button : {"replays", "classicWatch", "speed16"}) {
        app.click(button);
    }
    app.wait_until([&] { return app.text_of("clock") > "0:04"; }, "time to pass");
    app.click("playOrPause");
    EXPECT_EQ(app.text_of("playOrPause"), "resume");
    app.screenshots("watch");
    app.click("back");
    app.item("classicWatch");
}

}  // namespace
}  // namespace parlor::wordmonger
