#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "wordmonger/screens/sample_records.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

TEST(Rewards, AreInProportionToTheWord) {
    const auto cheer_after = [](const std::string& row, int letters) {
        WordMongerDriver app(dealt_state({"xxxxxxx", "xxxxxxx", "xxxxxxx", row}));
        app.swipe({0, 6}, {letters - 1, 6});
        const Cheer cheer = app.run().cheer.value_or(Cheer{.size = 0});
        app.pass(std::chrono::seconds(2));
        EXPECT_FALSE(app.run().cheer);
        return std::tuple(cheer.text, cheer.size, app.heard("long_word") || app.heard("rare_word"));
    };
    EXPECT_EQ(cheer_after("catxxxx", 3), std::tuple("", 0, false));
    EXPECT_EQ(cheer_after("planets", 6), std::tuple("six letters!", 1, true));
    EXPECT_EQ(cheer_after("syrinxx", 6), std::tuple("a rare word!", 2, true));
    EXPECT_EQ(cheer_after("planets", 7), std::tuple("seven letters!", 3, true));
}

TEST(Rewards, ClearingTheBoardIsTaughtInRushAndCheered) {
    WordMongerDriver app(dealt_state({"cat"}));
    app.pass(std::chrono::seconds(21));
    EXPECT_EQ(std::tuple(app.run().bonus.caption, app.run().bonus.timing),
              std::tuple("clear every tile", "+1,000"));
    app.swipe({0, 6}, {2, 6});
    app.pass(std::chrono::milliseconds(100));
    EXPECT_EQ(app.run().cheer.value().text, "cleared! +1,000");
    EXPECT_TRUE(app.notified("trophy: clean sweep"));
    app.restart();
    app.press("trophies");
    EXPECT_TRUE(app.shows("1 of 25"));
    app.press("showBests");
    EXPECT_TRUE(app.shows("cat"));
}

TEST(Rewards, PassingOnesBestScoreIsCheered) {
    State state = dealt_state({"xxxxxxx", "xxxxxxx", "xxxxxxx", "catxxxx"});
    state.run.points = 10;
    ScoreTable table;
    table.add(ScoreEntry::of(state, "", "2027-03-01"));
    WordMongerDriver app(state, samples::entries_of({score_changes(table, Mode::Classic)}));
    EXPECT_EQ(app.run().header.urgency, "your best: 10");
    app.swipe({0, 6}, {2, 6});
    EXPECT_EQ(app.run().cheer.value().text, "a new best score!");
}

TEST(WaysOut, RushOffersToEndTheLevelAndSaysWhenOnlyObscureWordsAreLeft) {
    WordMongerDriver app(dealt_state({"xaz"}));
    app.pass(std::chrono::seconds(27));
    EXPECT_THAT(app.run().line.detail, ::testing::HasSubstr("only obscure words"));
    app.press("endLevel");
    app.wait_for_dialog();
    EXPECT_EQ(app.saved().level, 2);
    EXPECT_EQ(app.run().scene, "scenes/market");
}

TEST(WaysOut, ANewGameOrARestartRecordsTheUnfinishedRun) {
    WordMongerDriver app(almost_quartz(), {{{"settings", "tutorial"}, "off"}});
    const std::string first = app.play_best_word();
    app.press("pause");
    EXPECT_TRUE(app.has("musicVolume"));
    app.press("restart");
    app.press("confirm");
    EXPECT_EQ(std::tuple(app.is_playing(), app.run().header.points), std::tuple(true, 0));
    const std::string second = app.play_best_word();
    app.restart();
    app.press("play");
    app.press("newGame");
    app.restart();
    app.press("scores");
    EXPECT_TRUE(app.shows(first) && app.shows(second));
}

TEST(WaysOut, TheDialogThatOpenedARecapIsThereAfterIt) {
    WordMongerDriver app;
    app.press("relaxed");
    app.play_best_word(Mode::Relaxed);
    app.press("pause");
    app.press("endRun");
    app.press("confirm");
    app.wait_for_dialog();
    app.type("name", "Zed");
    app.press("recap");
    app.back();
    EXPECT_TRUE(app.has("again") && app.shows("Zed"));
}

TEST(WaysOut, ARunsLastLevelShowsTheTilesThatWereLeft) {
    State state = dealt_state({"catxx"});
    state.mode = Mode::Relaxed;
    state.level = 5;
    WordMongerDriver app(state);
    app.press("endLevel");
    EXPECT_EQ(app.run().header.tiles_left, "5 tiles left");
}

}  // namespace
}  // namespace parlor::wordmonger
