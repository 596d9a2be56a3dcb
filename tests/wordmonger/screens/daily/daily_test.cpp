#include "wordmonger/screens/daily/daily_view.hpp"
#include "wordmonger/screens/menu_driver.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

using namespace std::chrono_literals;
using samples::days_ago;

TEST(DailyPage, TheResultIsCopiedWithoutAWord) {
    MenuDriver app({samples::daily_begun(days_ago(1)), samples::daily_finished(days_ago(0))});
    app.press("daily");
    EXPECT_TRUE(app.shows("That was today’s try"));
    EXPECT_TRUE(app.shows("level 2 · 88 · boom"));
    app.press("copyResult");
    EXPECT_EQ(app.host.clipboard,
              "WordMonger daily board 2027-03-09\nEnglish words · edition 2\n1,288 points · 21 words\n"
              "wordsmith · par 1,250\n🟥🟥🟥🟥🟥\n🟥⬜⬜⬜⬜💥\n⬜⬜⬜⬜⬜\n2 days in a row");
    EXPECT_TRUE(app.shows("wordsmith · laureate at 1,875"));
    EXPECT_TRUE(app.notified("on the clipboard"));
    app.press("playDaily");
    EXPECT_EQ(app.title(), "wordmonger");
}

TEST(DailyPage, ANewBoardComesAtTheLocalMidnightWhileThePageIsOpen) {
    MenuDriver app({samples::daily_finished(days_ago(0))});
    app.host.zone_offset = 11h + 59min;
    app.press("daily");
    EXPECT_EQ(app.blocks<DatedBlocks>().at(0).day, "9");
    app.pass(61s);
    EXPECT_EQ(app.blocks<DatedBlocks>().at(0).day, "10");
    EXPECT_EQ(app.control("playDaily").label, "play");
    EXPECT_FALSE(app.has("copyResult"));
}

TEST(DailyBoard, QuittingResumesTheOneTryAndItsScoreHasATableOfItsOwn) {
    WordMongerDriver app(samples::entries_of({samples::daily_begun(days_ago(1))}));
    app.press("daily");
    app.press("playDaily");
    EXPECT_EQ(app.saved(Mode::Daily).seed, daily_seed(days_ago(0).date()));
    app.play_out_the_level(Mode::Daily);
    app.press("nextLevel");
    const State before = app.pause_and_look(Mode::Daily);

    app.restart();
    app.press("daily");
    EXPECT_TRUE(app.shows("Your try is saved"));
    EXPECT_FALSE(app.has("playToday"));
    app.press("playDaily");
    EXPECT_EQ(app.pause_and_look(Mode::Daily), before);
    app.let_the_run_end();
    EXPECT_FALSE(app.has("again"));
    app.press("leave");
    app.press("copyResult");
    EXPECT_THAT(app.host.clipboard, ::testing::HasSubstr(fmt::format("{} words\n", before.run.words)));
    EXPECT_THAT(app.host.clipboard, ::testing::EndsWith("2 days in a row"));

    app.restart();
    app.press("daily");
    EXPECT_TRUE(app.shows("That was today’s try"));
    app.press("playDaily");
    app.press("scores");
    EXPECT_TRUE(app.shows("the crown is waiting"));
    app.press("dailyScores");
    EXPECT_TRUE(app.shows(before.run.best.word));
}

TEST(DailyBoard, AnUnfinishedTryOfAnEarlierDayCanBeResumedOrGivenUp) {
    const State yesterdays = start_run(daily_seed(days_ago(1).date()), Mode::Daily).state;
    WordMongerDriver app(
        samples::entries_of({samples::daily_begun(days_ago(1)), samples::saved_run(yesterdays)}));
    app.press("daily");
    EXPECT_TRUE(app.shows("An earlier day’s try is unfinished"));
    app.press("playDaily");
    EXPECT_EQ(app.pause_and_look(Mode::Daily), yesterdays);
    app.press("pause");
    app.press("leave");
    app.press("playToday");
    EXPECT_EQ(app.saved(Mode::Daily).seed, daily_seed(days_ago(0).date()));
}

TEST(DailyBoard, ATryThatEndsPastMidnightShowsItsResultBesideTheNewBoard) {
    WordMongerDriver app;
    app.host.zone_offset = 11h + 59min + 50s;
    app.press("daily");
    app.press("playDaily");
    app.play_out_the_level(Mode::Daily);
    app.let_the_run_end();
    app.press("leave");
    EXPECT_EQ(app.control("playDaily").label, "play");
    app.press("copyResult");
    EXPECT_THAT(app.host.clipboard, ::testing::HasSubstr("2027-03-09"));
}

}  // namespace
}  // namespace parlor::wordmonger
