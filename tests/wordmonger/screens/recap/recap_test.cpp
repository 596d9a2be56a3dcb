#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/screens/menu_driver.hpp"
#include "wordmonger/screens/recap/recap_views.hpp"

namespace parlor::wordmonger {
namespace {

class RecapPage : public ::testing::Test {
protected:
    void open() {
        app.press("replays");
        app.press("classicRecap");
    }
    WordMongerRecapView view() const { return app.view<WordMongerRecapView>(); }
    RecapBoard board() const { return view().board.value(); }

    MenuDriver app{{samples::last_run()}};
};

TEST_F(RecapPage, SaysThatItIsLookingUntilTheJobIsDone) {
    app.hold_jobs = true;
    open();
    EXPECT_EQ(view().message, "Looking through every board…");
    EXPECT_FALSE(view().board);
    app.finish_jobs();
    EXPECT_EQ(view().message, "");
    EXPECT_EQ(view().words.count, 20);
}

TEST_F(RecapPage, LeavingCancelsTheJob) {
    app.hold_jobs = true;
    open();
    EXPECT_EQ(app.host.jobs.size(), 1U);
    app.back();
    EXPECT_TRUE(app.host.jobs.empty());
}

TEST_F(RecapPage, AJobThatFailsIsExplained) {
    app.hold_jobs = true;
    open();
    app.send(JobEvent{app.host.jobs.front().id, JobState::Failed, "out of memory"});
    EXPECT_TRUE(app.shows("could not be played through: out of memory"));
    app.press("retry");
    app.finish_jobs();
    EXPECT_TRUE(app.has("word0"));
}

TEST_F(RecapPage, TheChosenWordIsDefinedAndPickedOutOnItsBoard) {
    open();
    app.press("word3");
    EXPECT_EQ(board().word, app.control("word3").label);
    EXPECT_THAT(board().definition, ::testing::HasSubstr(" · "));
    std::string marked;
    for (const RecapCell& cell : board().cells) {
        marked += cell.in_word ? to_lower_case(cell.letter) : "";
    }
    EXPECT_THAT(marked, ::testing::UnorderedElementsAreArray(board().word));
    EXPECT_EQ(board().slide.has_value(), !board().spoken_slide.empty());
}

TEST_F(RecapPage, ThePlayedListStartsAtItsFirstWord) {
    open();
    app.choose("recapWord", 5);
    EXPECT_TRUE(app.control("word5").chosen);
    app.press("played");
    EXPECT_TRUE(app.control("word0").chosen);
    EXPECT_EQ(board().word, app.control("word0").label);
    EXPECT_FALSE(board().slide);
}

TEST_F(RecapPage, SavesTheReplay) {
    open();
    app.press("saveReplay");
    ASSERT_EQ(app.host.disk.size(), 1U);
    EXPECT_EQ(app.host.disk.begin()->second, encode_replay(samples::finished_replay()));
}

}  // namespace
}  // namespace parlor::wordmonger
