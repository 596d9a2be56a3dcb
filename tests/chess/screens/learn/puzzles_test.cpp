#include <gmock/gmock.h>

#include "chess/screens/learn/learn_driver.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

TEST(Puzzles, ASolutionRaisesTheRatingAndOpensInAnalysis) {
    LearnDriver app;
    app.press_all({"puzzles", "theme-mateIn2"});
    app.solve(app.await_puzzle());
    EXPECT_NEAR(app.puzzle.rating, 1100, 60);
    EXPECT_EQ(app.prompt().title, "solved");
    EXPECT_THAT(app.prompt().text, HasSubstr(" in 2."));
    EXPECT_TRUE(app.shows("(+") && app.heard("solved"));
    app.press("analyse");
    EXPECT_EQ(app.title(), "analysis");
    app.crash_and_restart();
    app.press("learn");
    EXPECT_GT(std::stoi(app.home().puzzles.rating), 1200);
    EXPECT_EQ(app.home().streak, "1 day");
}

TEST(Puzzles, AMissIsRefutedCountsOnceAndComesBackInPractice) {
    LearnDriver app;
    app.press_all({"puzzles", "rated"});
    const chess::Game line = app.await_puzzle();
    app.miss(line);
    EXPECT_THAT(app.prompt().title, HasSubstr("not "));
    EXPECT_NE(app.prompt().text, "");
    const chess::Board after_the_miss = app.shown_setup().board;
    app.await_move();
    EXPECT_NE(app.shown_setup().board, after_the_miss) << "the reply is played";
    app.press("retry");
    app.solve(line);
    EXPECT_EQ(app.prompt().title, "that is the answer");
    EXPECT_TRUE(app.shows("(−"));

    app.pass(11min);
    app.back();
    app.back();
    app.press("practice");
    EXPECT_TRUE(app.shows("This is from a puzzle that you missed."));
    app.play(line.moves()[1]);
    EXPECT_TRUE(app.shows("yes, "));
    EXPECT_FALSE(app.shows("The game had"));
}

TEST(Puzzles, ABeginnersForksAreNotMates) {
    LearnDriver app("start-rook");
    app.press_all({"puzzles", "theme-fork"});
    for (int solved = 0; solved < 3; ++solved) {
        const chess::Game line = app.await_puzzle();
        EXPECT_NE(line.status(), chess::Status::Checkmate) << app.puzzle.id;
        app.solve(line);
        app.press("next");
    }
}

TEST(Puzzles, HintsGiveTheThemeThenThePieceThenTheMove) {
    LearnDriver app;
    app.press_all({"puzzles", "daily"});
    const chess::Move answer = app.await_puzzle().moves()[1];
    app.press("hint");
    if (!app.prompt().text.starts_with("Look at the ")) {
        EXPECT_FALSE(square_of(app.review().board, answer.from()).framed);
        app.press("hint");
    }
    EXPECT_TRUE(square_of(app.review().board, answer.from()).framed);
    EXPECT_TRUE(app.review().board.arrows.empty());
    app.press("hint");
    EXPECT_EQ(app.review().board.arrows.size(), 1U);
    app.press("solution");
    app.pass(10s);
    app.press("done");
    EXPECT_EQ(app.control("daily").detail, "done for today");
    EXPECT_EQ(app.puzzles_stored(), 1U);
}

TEST(Puzzles, AStreakGetsHarderUntilTheFirstMiss) {
    LearnDriver app;
    app.press_all({"puzzles", "streak"});
    for (int solved = 0; solved < 8; ++solved) {
        const chess::Game line = app.await_puzzle();
        EXPECT_NEAR(app.puzzle.rating, 550 + 50 * solved, 200);
        EXPECT_FALSE(app.has("hint"));
        app.solve(line);
        app.press("next");
    }
    const chess::Game last = app.await_puzzle();
    app.miss(last);
    app.press("retry");
    app.solve(last);
    app.press("done");
    EXPECT_TRUE(app.has("puzzle9"));
    EXPECT_FALSE(app.control("again").enabled);
    app.pass(1s);
    app.press("done");
    EXPECT_EQ(app.control("streak").detail, "your best is 8");
    EXPECT_EQ(app.control("rated").detail, "your rating 1200");
}

TEST(Puzzles, ThreeMinutesLoseTenSecondsToAMissAndStandWithoutTheFocus) {
    LearnDriver app;
    app.press_all({"puzzles", "rush"});
    app.solve(app.await_puzzle());
    app.miss(app.await_puzzle());
    app.pass(3s);
    EXPECT_TRUE(app.shows("2:4") && app.shows("1 solved"));
    app.send(PresenceChanged{Presence::Hidden});
    app.pass(10min);
    app.send(PresenceChanged{Presence::Active});
    app.pass(160s);
    EXPECT_TRUE(app.has("skip"));
    app.pass(10s);
    EXPECT_TRUE(app.has("again") && app.has("puzzle2"));
    EXPECT_EQ(app.puzzles_stored(), 1U);
}

TEST(PuzzleImporting, TakesAPackedFileOnceAndKeepsItOverARestart) {
    LearnDriver app;
    app.press_all({"puzzles", "importPuzzles"});
    for (const char* outcome : {"2 puzzles were added.", "0 puzzles were added."}) {
        app.host.add_file("/puzzles.csv.zst", read_file(PARLOR_PACKED_PUZZLES));
        app.press("chooseFile");
        EXPECT_TRUE(app.said(outcome));
        app.press("done");
    }
    app.restart();
    app.press_all({"learn", "puzzles", "importPuzzles"});
    EXPECT_TRUE(app.shows("You have 2 imported"));
    app.press_all({"removeImported", "confirm"});
    EXPECT_EQ(storage::Store(app.host.stored).count("shelf"), 0U);
}

TEST(PuzzleImporting, SaysWhatIsWrongWithAFileAndCanBeCancelled) {
    LearnDriver app;
    app.press_all({"puzzles", "importPuzzles"});
    const auto expect_refusal = [&](const std::string& contents, const char* words) {
        app.host.add_file("/puzzles.csv", contents);
        app.press("chooseFile");
        EXPECT_TRUE(app.shows(words)) << words;
        app.press("done");
    };
    expect_refusal("1. e4 e5 *\n", "must name the columns");
    expect_refusal(read_file(PARLOR_PACKED_PUZZLES).substr(0, 60), "could not be unpacked");
    expect_refusal("FEN,Moves,Rating\n8/8/8/8/8/8/8/8 w - -,a1a2 a2a3,1200\n", "line 2: ");
    app.hold_jobs = true;
    app.host.add_file("/puzzles.csv", "FEN,Moves,Rating\n");
    app.press_all({"chooseFile", "cancel"});
    EXPECT_TRUE(app.host.jobs.empty() && app.shows("The puzzles so far are kept."));
}

}  // namespace
}  // namespace parlor::testing
