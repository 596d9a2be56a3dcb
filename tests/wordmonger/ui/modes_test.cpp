#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QLocale>
#include <QRegularExpression>

#include <gtest/gtest.h>

#include "wordmonger/saves/daily.hpp"
#include "wordmonger/ui/table.hpp"

namespace parlor::wordmonger {
namespace {

Moment days_ago(int days) {
    const QDateTime then = testing::test_time().addDays(-days);
    return {std::chrono::sys_seconds(std::chrono::seconds(then.toSecsSinceEpoch())),
            std::chrono::seconds(then.offsetFromUtc())};
}

storage::Changes tried_on(Moment moment) {
    const storage::Store empty;
    return DailyLog(empty).begin(moment);
}

TEST(DailyBoard, QuittingResumesTheOneTryAndItsResultIsCopiedWithoutSpoilers) {
    Table table(tried_on(days_ago(1)));
    table.click("daily");
    table.screenshots("daily-fresh");
    table.click("playDaily");
    EXPECT_EQ(table.state().seed, daily_seed(days_ago(0).date()));
    table.play_out_the_level();
    const State before = table.state();

    table.restart();
    table.screenshots("modes-menu");
    table.click("daily");
    EXPECT_EQ(table.find("playToday"), nullptr);
    table.click("playDaily");
    table.wait_for_text("paused");
    EXPECT_EQ(table.state(), before);
    table.click("resume");
    table.run().skip(seconds(600));
    table.run().play();  // In case that level ran out before a fuse did.
    table.run().skip(seconds(600));
    table.item("finalScore");
    EXPECT_EQ(table.find("again"), nullptr);
    const Figures figures = table.state().run;

    table.click("leave");
    table.click("copyResult");
    const QString text = QGuiApplication::clipboard()->text();
    EXPECT_TRUE(text.contains(QLocale().toString(figures.points) + " points")) << qPrintable(text);
    EXPECT_TRUE(text.endsWith("2 days in a row"));
    EXPECT_FALSE(text.split(QRegularExpression("\\W")).contains(QString::fromStdString(figures.best.word)));

    table.restart();
    table.click("daily");
    table.wait_for_text("That was today’s try");
    table.screenshots("daily-done");
    table.click("playDaily");
    table.click("scores");
    EXPECT_EQ(table.find("score1"), nullptr) << "the classic table is its own";
    table.click("dailyScores");
    table.item("score1");
    table.screenshots("daily-scores");
}

TEST(DailyBoard, AnUnfinishedTryOfAnEarlierDayCanBeResumedOrGivenUp) {
    storage::Changes stored = tried_on(days_ago(1));
    const State yesterdays = start_run(daily_seed(days_ago(1).date()), Mode::Daily).state;
    stored[{"wordmonger.autosaves", "daily"}] = encode(yesterdays);
    Table table(stored);
    table.click("daily");
    table.click("playDaily");
    table.wait_for_text("paused");
    EXPECT_EQ(table.state(), yesterdays);
    table.click("leave");
    table.click("playToday");
    EXPECT_EQ(table.state().seed, daily_seed(days_ago(0).date()));
}

TEST(RelaxedMode, AHintShowsASlideAndThenTheWordThatItMakes) {
    Table table;
    table.click("relaxed");
    EXPECT_FALSE(table.item("endLevel").isEnabled());
    table.click("hint");
    const auto hint = table.run().property("hint").value<Hint>();
    ASSERT_TRUE(hint.slides);
    EXPECT_EQ(table.text_of("word"), hint.word);
    table.screenshots("hint");

    const auto cell = [](QPoint point) { return Cell{point.x(), point.y()}; };
    table.give(SlideTile{cell(hint.from), cell(hint.to)});
    EXPECT_TRUE(table.shows("in the green frame"));
    table.give(SubmitWord{cell(hint.first), cell(hint.last)});
    EXPECT_EQ(table.state().run.best.word, hint.word.toStdString());
    EXPECT_EQ(table.find("hintMarks"), nullptr);
}

TEST(RelaxedMode, EndingTheFifthLevelCompletesTheRun) {
    State state = dealt_state({"zebra", "xxxxcat"});
    state.mode = Mode::Relaxed;
    state.level = 5;
    state.run.points = 700;
    Table table(storage::Changes{{{"wordmonger.autosaves", "relaxed"}, encode(state)}});
    for (const char* name : {"relaxed", "resume", "resume", "endLevel"}) {
        table.click(name);
    }
    table.wait_for_text("well played");
    table.click("scores");
    EXPECT_TRUE(table.item("relaxedScores").property("chosen").toBool());
    EXPECT_TRUE(table.shows("700"));
}

}  // namespace
}  // namespace parlor::wordmonger
