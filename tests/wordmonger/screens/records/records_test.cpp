#include <gmock/gmock.h>

#include "wordmonger/screens/recap/recap_views.hpp"
#include "wordmonger/screens/sample_records.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

storage::Entries scores_and_a_nickname() {
    return samples::entries_of({samples::ten_scores(), {{{"settings", "nickname"}, "usual"}}});
}

std::vector<ScoreEntry> stored_scores(const WordMongerDriver& app, Mode mode = Mode::Classic) {
    return ScoreTable::decode(app.host.stored.at(mode_key(scores_collection, mode))).value().entries();
}

TEST(Records, TheResultTheReplayAndTheEndOfTheAutosaveAreOneTransaction) {
    WordMongerDriver app(doomed_run(5500), scores_and_a_nickname());
    app.wait_for_dialog();
    const storage::Changes& changes = app.host.transactions.back().changes;
    EXPECT_EQ(changes.at(mode_key(run_collection, Mode::Classic)), std::nullopt);
    EXPECT_TRUE(changes.contains(mode_key(scores_collection, Mode::Classic)));
    EXPECT_TRUE(changes.contains(mode_key(last_replay_collection, Mode::Classic)));
    EXPECT_TRUE(app.shows("number 6"));
}

TEST(Records, ClosingTheAppOnTheDialogKeepsTheResultOnceUnderTheLastName) {
    WordMongerDriver app(doomed_run(20'000), scores_and_a_nickname());
    app.wait_for_dialog();
    app.lose_focus();
    app.restart();
    EXPECT_EQ(app.control("play").detail, "");
    const std::vector<ScoreEntry> table = stored_scores(app);
    EXPECT_EQ(table.at(0).name, "usual");
    EXPECT_EQ(table.at(1).name, "earlier");
}

TEST(Records, ANameTypedAtTheEndOfARunIsInTheTableAfterARestart) {
    WordMongerDriver app(doomed_run(9500), scores_and_a_nickname());
    app.wait_for_dialog();
    app.type("name", " Zoë ");
    app.restart();
    app.press("scores");
    EXPECT_TRUE(app.shows("number 2, Zoë, score 9,500"));
}

TEST(Records, ARunOutsideTheTopTenAsksForNoName) {
    WordMongerDriver app(doomed_run(1000), scores_and_a_nickname());
    app.wait_for_dialog();
    EXPECT_FALSE(app.has("name"));
    EXPECT_EQ(stored_scores(app).back().name, "earlier");
}

TEST(Records, AScoreHasTheDateOfTheHostsTimeZone) {
    WordMongerDriver app(doomed_run(700));
    app.host.zone_offset = std::chrono::hours(13);
    app.wait_for_dialog();
    EXPECT_EQ(stored_scores(app).at(0).date, "2027-03-10");
}

TEST(Records, APlayedWordIsInTheBookAfterAPowerCut) {
    WordMongerDriver app(
        dealt_state({"teonsia", "ligdrem", "awenotc", "geesert", "nosilab", "ehivudr", "ypetogn"}));
    app.swipe({0, 3}, {4, 3});
    app.crash_and_restart();
    app.press("wordBook");
    EXPECT_TRUE(app.shows("geese, times played: 1"));
}

TEST(Records, ANewGameEndsOnlyTheRunOfItsMode) {
    WordMongerDriver app({autosave_of(doomed_run(700)), {{"settings", "tutorial"}, "off"}});
    app.press("relaxed");
    app.restart();
    EXPECT_EQ(app.control("play").detail, "level 1 · 700");
    app.press("play");
    app.press("newGame");
    app.restart();
    EXPECT_EQ(app.control("play").detail, "level 1 · 0");
    EXPECT_EQ(app.control("relaxed").detail, "level 1 · 0");
}

TEST(Records, TheRecapOfAFinishedRunListsTheWordsThatWerePlayed) {
    WordMongerDriver app(storage::Entries{{{"settings", "tutorial"}, "off"}});
    app.press("play");
    const std::string word = app.play_best_word();
    app.play_out_the_level();
    const int words = app.saved().run.words;
    app.press("recap");
    EXPECT_EQ(app.title(), "level 1");
    EXPECT_FALSE(app.has("watch"));
    app.back();
    app.let_the_run_end();
    app.press("recap");
    app.press("played");
    EXPECT_EQ(app.view<WordMongerRecapView>().words.count, words);
    EXPECT_EQ(app.control("word0").label, word);
    app.back();
    EXPECT_TRUE(app.shows("game over"));
}

TEST(Records, TheRecapOfARunWithoutItsBeginningSaysSo) {
    WordMongerDriver app(dealt_state({}));
    app.wait_for_dialog();
    app.press("recap");
    EXPECT_TRUE(app.shows("was not recorded"));
    app.back();
    EXPECT_TRUE(app.has("nextLevel"));
}

TEST(Records, WhatANewerVersionSavedIsExplainedAndOutlastsFurtherPlay) {
    const storage::Entries newer{
        {mode_key(run_collection, Mode::Relaxed), samples::newer_value("run")},
        {mode_key(scores_collection, Mode::Classic), samples::newer_value("scores")},
        {mode_key(last_replay_collection, Mode::Classic), samples::newer_value("replay")},
        {{power_collection, "2027-03-09"}, samples::newer_value("book")}};
    storage::Entries stored = newer;
    stored.insert(autosave_of(doomed_run(700)));
    WordMongerDriver app(stored);
    EXPECT_TRUE(app.shows("A newer version of Parlor"));
    for (const char* page : {"scores", "replays", "wordBook"}) {
        app.press(page);
        EXPECT_TRUE(app.shows("A newer version of Parlor")) << page;
        app.back();
    }
    app.press("relaxed");
    app.restart();
    EXPECT_EQ(app.control("relaxed").detail, "level 1 · 0");
    app.reopen_run();
    app.wait_for_dialog();
    app.restart();
    app.press("scores");
    EXPECT_TRUE(app.shows("score 700"));
    EXPECT_THAT(app.host.stored, ::testing::IsSupersetOf(newer));
}

}  // namespace
}  // namespace parlor::wordmonger
