#include <QLocale>

#include <gtest/gtest.h>

#include "wordmonger/ui/table.hpp"

namespace parlor::wordmonger {
namespace {

void follow_the_tutorial(Table& table) {
    table.wait_for_text("swap two tiles");
    table.screenshots("tutorial-swap");
    table.swipe({0, 5}, {1, 5}, Pointer::Finger);
    EXPECT_EQ(table.state().run.slides, 0) << "a press elsewhere is ignored";
    table.swipe({4, 0}, {3, 0}, Pointer::Finger);

    table.wait_for_text("play a word");
    table.swipe({1, 0}, {3, 0}, Pointer::Finger);

    table.wait_for_text("Hold the B");
    table.screenshots("tutorial-slide");
    const QPoint goal = table.at({1, 1});
    table.press(table.at({5, 1}), Pointer::Finger);
    table.wait_until([&] { return table.item("tile51").property("lifted").toBool(); }, "the tile to lift");
    table.move(goal, Pointer::Finger);
    table.release(Pointer::Finger);

    table.wait_for_text("Play BOOM");
    table.swipe({1, 1}, {4, 1}, Pointer::Finger);

    table.wait_for_text("you are ready");
    table.screenshots("tutorial-end");
    EXPECT_EQ(table.state().run.ticks, 0);
    table.click("leaveTutorial");
}

TEST(FirstRun, GoesThroughTheTutorialALevelAndAnExplosionToAScoreThatIsKept) {
    Table table;
    table.click("play");
    follow_the_tutorial(table);

    table.play_out_the_level();
    table.wait_for_text("level 1 complete");
    table.click("nextLevel");

    table.run().skip(seconds(600));
    table.screenshot("explosion");
    table.wait_for_text("game over");
    const QString score = QLocale().toString(table.state().run.points);
    table.click("name");
    table.key(Qt::Key_A, Qt::ControlModifier);
    table.type("Zoë <b>");
    table.click("scores");
    table.item("scoresPage");
    EXPECT_TRUE(table.shows(score));

    table.restart();
    table.click("scores");
    table.wait_for_text("Zoë <b>");
    EXPECT_TRUE(table.shows(score));

    table.click("back");
    table.click("play");
    EXPECT_EQ(table.run().lesson(), Run::NoLesson) << "the tutorial is for the first run only";
}

TEST(FirstRun, TheTutorialResumesAfterARestartAndCanBeSkipped) {
    Table table;
    table.click("play");
    table.swipe({3, 0}, {4, 0}, Pointer::Mouse);
    table.restart();
    table.reopen_run();
    table.click("resume");
    EXPECT_EQ(table.text_of("lesson"), "play a word");
    table.click("leaveTutorial");
    table.wait_until([&] { return table.state().run.ticks > 0; }, "the clock to start");
    EXPECT_TRUE(table.item("board").hasActiveFocus());
}

}  // namespace
}  // namespace parlor::wordmonger
