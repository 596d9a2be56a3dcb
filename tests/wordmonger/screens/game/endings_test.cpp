#include <gtest/gtest.h>

#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

using namespace std::chrono_literals;

synth::Piece music_of(const WordMongerDriver& app) {
    return static_cast<synth::Piece>(app.played<ui::Music>().back().piece);
}

State last_relaxed_level() {
    State state = dealt_state({"zebra", "xxxxcat"});
    state.mode = Mode::Relaxed;
    state.level = 5;
    state.run.points = 700;
    return state;
}

TEST(LevelEnd, AClearedBoardLeadsToTheNextLevel) {
    WordMongerDriver app(last_word_of_a_level());
    app.pass(200ms);
    EXPECT_EQ(app.run().board.alarm, BoardAlarm::Rush);
    EXPECT_EQ(music_of(app), synth::Piece::Rush);
    app.swipe({0, 6}, {4, 6});
    app.pass(100ms);
    EXPECT_FALSE(app.has_dialog()) << "the tiles fly first";
    EXPECT_TRUE(app.run().board.tiles.empty()) << "the next level is out of sight";
    app.wait_for_dialog();
    EXPECT_TRUE(app.shows("level 1 complete"));
    EXPECT_TRUE(app.shows("1,000 extra points"));
    app.press("nextLevel");
    EXPECT_EQ(app.run().header.tiles_left, "63 tiles left");
    EXPECT_EQ(std::ssize(app.run().board.tiles), cell_count);
    EXPECT_EQ(music_of(app), synth::Piece::InGame);
}

TEST(LevelEnd, BackLeavesForTheMenuWithTheNextLevelSaved) {
    WordMongerDriver app(last_word_of_a_level());
    app.swipe({0, 6}, {4, 6});
    app.wait_for_dialog();
    app.back();
    EXPECT_TRUE(app.control("play").detail.starts_with("level 2"));
}

TEST(LevelEnd, TheRecapLeadsBackToTheDialogWithNoTimePassed) {
    WordMongerDriver app(last_word_of_a_level());
    app.swipe({0, 6}, {4, 6});
    app.wait_for_dialog();
    const std::string clock = app.run().header.clock;
    app.press("recap");
    EXPECT_EQ(app.title(), "level 1");
    app.pass(30s);
    app.back();
    app.press("nextLevel");
    EXPECT_EQ(app.run().header.clock, clock);
}

TEST(GameOver, ABombEndsTheRunAndAnotherDropsInOnTheSamePage) {
    WordMongerDriver app(doomed_run(0), {{{"settings", "tutorial"}, "off"}});
    const int last_key = std::ranges::max(app.run().board.tiles, {}, &BoardTile::key).key;
    const int page = app.window.pages.back().key;
    app.wait_for_dialog();
    EXPECT_TRUE(app.shows("game over"));
    app.press("again");
    EXPECT_TRUE(app.is_playing());
    EXPECT_EQ(app.window.pages.back().key, page);
    for (const BoardTile& tile : app.run().board.tiles) {
        EXPECT_EQ(tile.hazard, Hazard::Plain);
        EXPECT_GT(tile.key, last_key);
    }
}

TEST(GameOver, AHighScoreIsKeptBeforeItsDialogOpensAndHasItsMusic) {
    WordMongerDriver app(doomed_run(9500));
    app.pass(20ms);
    EXPECT_FALSE(app.host.stored.contains(mode_key(run_collection, Mode::Classic)));
    EXPECT_TRUE(app.host.stored.contains(mode_key(scores_collection, Mode::Classic)));
    app.pass(4s);
    EXPECT_TRUE(app.shows("a new high score!"));
    EXPECT_EQ(music_of(app), synth::Piece::HighScore);
}

TEST(GameOver, TheNameIsKeptAsItIsTypedAndEnterMovesOnToTheScores) {
    WordMongerDriver app(doomed_run(9500));
    app.wait_for_dialog();
    app.type("name", std::string(40, 'x'));
    EXPECT_TRUE(app.shows("The limit is 32 characters."));
    app.type("name", "Zoë");
    EXPECT_FALSE(app.control("scores").focused);
    app.press("name");
    EXPECT_TRUE(app.control("scores").focused);
    app.crash_and_restart();
    app.press("scores");
    EXPECT_TRUE(app.shows("Zoë"));
}

TEST(RelaxedMode, AHintShowsASlideAndThenTheWordThatItMakes) {
    WordMongerDriver app;
    app.press("relaxed");
    EXPECT_FALSE(app.control("endLevel").enabled);
    EXPECT_EQ(app.run().header.clock, "");
    app.press("hint");
    const BoardHint hint = app.run().board.hint.value();
    const std::string word = app.run().line.headline;
    ASSERT_TRUE(hint.slides);
    EXPECT_TRUE(app.said("hint: " + word + ". slide from column"));

    app.slide(all_cells.at(hint.from), all_cells.at(hint.to));
    EXPECT_TRUE(app.shows("in the green frame"));
    app.swipe(all_cells.at(hint.first), all_cells.at(hint.last));
    EXPECT_EQ(app.saved(Mode::Relaxed).run.best.word, word);
    EXPECT_FALSE(app.run().board.hint);
}

TEST(RelaxedMode, SaysSoWhenThereIsNoHint) {
    State state = dealt_state({"xxxxxxx"});
    state.mode = Mode::Relaxed;
    WordMongerDriver app(state);
    app.press("hint");
    EXPECT_EQ(app.run().line.headline, "no hint");
}

TEST(RelaxedMode, EndingTheFifthLevelCompletesTheRun) {
    WordMongerDriver app(last_relaxed_level());
    app.press("endLevel");
    app.wait_for_dialog();
    EXPECT_TRUE(app.shows("well played"));
    app.press("scores");
    EXPECT_TRUE(app.control("relaxedScores").chosen);
    EXPECT_TRUE(app.shows("700"));
    app.back();
    EXPECT_TRUE(app.has("relaxed")) << "the scores took the place of the game";
}

}  // namespace
}  // namespace parlor::wordmonger
