#include <gtest/gtest.h>

#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

using namespace std::chrono_literals;

std::string lesson_of(const WordMongerDriver& app) {
    return app.run().lesson.value_or(TutorialLesson{}).headline;
}

void follow_the_tutorial(WordMongerDriver& app) {
    EXPECT_EQ(lesson_of(app), "swap two tiles");
    app.swipe({0, 5}, {1, 5});
    EXPECT_EQ(app.saved().run.slides, 0) << "a press elsewhere is ignored";
    app.swipe({4, 0}, {3, 0});

    EXPECT_EQ(lesson_of(app), "play a word");
    app.swipe({1, 0}, {3, 0});

    EXPECT_TRUE(app.shows("Hold the B"));
    app.point(input::PointerPhase::Down, {5, 1});
    app.pass(1s);
    app.point(input::PointerPhase::Move, {1, 1});
    app.point(input::PointerPhase::Up, {1, 1});

    EXPECT_TRUE(app.shows("Play BOOM"));
    app.swipe({1, 1}, {4, 1});

    EXPECT_EQ(lesson_of(app), "you are ready");
    app.pass(5s);
    EXPECT_EQ(app.run().header.clock, "0:00");
    app.press("leaveTutorial");
}

TEST(FirstRun, GoesThroughTheTutorialALevelAndAnExplosionToAScoreThatIsKept) {
    WordMongerDriver app;
    app.press("play");
    follow_the_tutorial(app);

    app.play_out_the_level();
    EXPECT_TRUE(app.shows("level 1 complete"));
    app.let_the_run_end();
    EXPECT_TRUE(app.shows("game over"));
    const std::string score = app.run().header.score;
    app.type("name", "Zoë <b>");
    app.press("scores");
    EXPECT_TRUE(app.shows(score));

    app.restart();
    app.press("scores");
    EXPECT_TRUE(app.shows("Zoë <b>"));
    EXPECT_TRUE(app.shows(score));

    app.back();
    app.press("play");
    EXPECT_EQ(lesson_of(app), "") << "the tutorial is for the first run only";
}

TEST(FirstRun, TheTutorialResumesAfterARestartAndCanBeSkipped) {
    WordMongerDriver app;
    app.press("play");
    app.swipe({3, 0}, {4, 0});
    app.restart();
    app.reopen_run();
    EXPECT_EQ(lesson_of(app), "play a word");
    app.press("leaveTutorial");
    app.pass(2s);
    EXPECT_EQ(app.run().header.clock, "0:02");
}

}  // namespace
}  // namespace parlor::wordmonger
