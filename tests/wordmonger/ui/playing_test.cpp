#include <QGuiApplication>
#include <QTest>

#include <gtest/gtest.h>

#include "wordmonger/ui/table.hpp"

namespace parlor::wordmonger {
namespace {

class ByPointer : public ::testing::TestWithParam<Pointer> {};

TEST_P(ByPointer, SwapsSlidesAndScoresAWord) {
    const Pointer pointer = GetParam();
    Table table(almost_quartz());

    table.swipe({0, 3}, {1, 3}, pointer);
    EXPECT_EQ(table.shown_row(3), "quzarte");

    table.press(table.at({2, 3}), pointer);
    table.wait_until([&] { return table.item("tile23").property("lifted").toBool(); }, "the tile to lift");
    table.move(table.at({5, 3}), pointer);
    table.wait_until([&] { return table.shown_row(3) == "quartze"; }, "the slide's preview");
    EXPECT_EQ(rows_of(table.state().board)[3], "quzarte");
    table.release(pointer);
    EXPECT_EQ(rows_of(table.state().board)[3], "quartze");

    table.drag(table.at({0, 3}), table.at({5, 3}), pointer);
    EXPECT_EQ(table.state().run.best.word, "quartz");
    EXPECT_EQ(table.shown_row(3), "awenote");
    const QString points = QString::number(table.state().run.points);
    table.wait_until([&] { return table.text_of("score") == points; }, "the score");
}

INSTANTIATE_TEST_SUITE_P(WordMonger, ByPointer, ::testing::Values(Pointer::Mouse, Pointer::Finger),
                         [](const auto& test) { return test.param == Pointer::Mouse ? "Mouse" : "Finger"; });

TEST(Playing, ShowsAWordsPointsBeforeItIsPlayedAndCancelsOffTheBoard) {
    State state = almost_quartz();
    state.board[{4, 5}]->condition = Condition::Bomb;
    state.board[{4, 1}]->condition = Condition::Locked;
    state.bonus.word = "glean";
    Table table(state);
    const QPoint start = table.at({3, 3});
    const QPoint end = table.at({5, 3});
    table.press(start, Pointer::Mouse);
    table.move(end, Pointer::Mouse);
    EXPECT_EQ(table.text_of("word"), "art");
    EXPECT_TRUE(table.text_of("wordPoints").startsWith("+"));
    table.screenshots("selecting");
    table.move({200, 20}, Pointer::Mouse);
    table.release(Pointer::Mouse);
    EXPECT_EQ(table.state().run.words, 0);
}

TEST(Playing, TheRightButtonSlidesAtOnceAndTapsSpellAWord) {
    Table table(almost_quartz());
    table.swipe({2, 3}, {6, 3}, Pointer::RightButton);
    EXPECT_EQ(table.shown_row(3), "uqartez");
    for (const int column : {2, 3, 4}) {
        table.tap(table.at({column, 3}), Pointer::Finger);
    }
    EXPECT_EQ(table.state().run.best.word, "art");
}

TEST(Playing, IgnoresASecondFinger) {
    Table table(almost_quartz());
    const QPoint start = table.at({3, 3});
    const QPoint end = table.at({5, 3});
    const QPoint elsewhere = table.at({0, 0});
    table.press(start, Pointer::Finger, 0);
    table.move(end, Pointer::Finger, 0);
    table.press(elsewhere, Pointer::Finger, 1);
    table.release(Pointer::Finger, 1);
    table.release(Pointer::Finger, 0);
    EXPECT_EQ(table.state().run.best.word, "art");
}

TEST(Playing, SaysWhyAWordIsRefused) {
    Table table(almost_quartz());
    table.swipe({0, 3}, {3, 3}, Pointer::Mouse);
    EXPECT_EQ(table.text_of("word"), "uqza");
    EXPECT_EQ(table.text_of("newsDetail"), "is not in the dictionary");
}

TEST(Playing, PausesAndHidesTheLettersWhenTheWindowLosesFocus) {
    Table table(almost_quartz());
    ASSERT_TRUE(table.shows("Q"));
    emit qGuiApp->applicationStateChanged(Qt::ApplicationInactive);
    EXPECT_EQ(table.run().phase(), Run::Paused);
    table.wait_for_text("paused");
    table.screenshots("paused");
    table.click("leave");
    table.wait_for_text("level 1");
    table.wait_until([&] { return table.item("play").hasActiveFocus(); },
                     "the keyboard to return to the menu");
}

TEST(Playing, CarriesOnAfterARestartExactlyWhereItWas) {
    Table table(almost_quartz());
    table.swipe({3, 3}, {5, 3}, Pointer::Mouse);
    table.wait_until([&] { return table.state().run.ticks > 10; }, "time to pass");
    const State before = table.state();
    table.restart();
    table.screenshots("menu");
    table.reopen_run();
    EXPECT_EQ(table.state(), before);
}

TEST(Playing, ExplainsAndSetsAsideASaveThatCannotBeRead) {
    Table table(storage::Changes{{{"wordmonger.autosaves", "classic"}, "{}"}});
    table.wait_for_text("set aside");
    table.click("play");
    EXPECT_TRUE(table.item("gamePage").isVisible());
}

TEST(Playing, AClearedBoardLeadsToTheNextLevel) {
    State state = dealt_state({"zebra"});
    state.run.ticks = state.this_level.ticks = seconds(20);
    Table table(state);
    table.wait_for_text("rush");
    table.screenshots("rush");
    table.swipe({0, 6}, {4, 6}, Pointer::Finger);
    table.wait_for_text("level 1 complete");
    EXPECT_TRUE(table.shows("1,000"));
    table.screenshots("level");
    table.click("nextLevel");
    table.wait_for_text("63 tiles left");
}

TEST(Playing, ABombEndsTheRunAndAnotherCanStart) {
    State state = almost_quartz();
    Tile& bomb = *state.board[{4, 5}];
    bomb.condition = Condition::Bomb;
    bomb.burnt_ticks = seconds(29);
    Table table(state);
    table.wait_for_text("game over");
    table.screenshots("over");
    table.click("again");
    EXPECT_EQ(table.run().phase(), Run::Playing);
    EXPECT_TRUE(table.state().board.cells_with(Condition::Bomb).empty());
}

TEST(Playing, TilesAreFortyFourPixelsInAWindow320Wide) {
    Table table(almost_quartz());
    table.resize({320, 480});
    const QQuickItem& board = table.item("board");
    EXPECT_EQ(board.property("pitch").toInt() - board.property("seam").toInt(), 44);
}

TEST(AtRest, InputFirstMakesUpTheTicksThatWereWaiting) {
    Table table(almost_quartz());
    table.at({0, 0});  // Waits for the board to rest.
    const int before = table.state().run.ticks;
    QTest::qSleep(110);
    table.run().tap({0, 0});
    EXPECT_GE(table.state().run.ticks, before + 5);
}

}  // namespace
}  // namespace parlor::wordmonger
