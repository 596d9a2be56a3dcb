#include <gmock/gmock.h>

#include "chess/screens/coach_driver.hpp"
#include "chess/screens/review/review_job.hpp"
#include "chess/sound/cues.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;
using chess::Color;
using chess::Square;

bool heard_cue(const CoachDriver& app, chess::Cue cue) {
    return app.heard(std::string(recipe(cue).name));
}

TEST(ChessPractice, WithNoPuzzlesItSaysHowToGetSome) {
    CoachDriver app(
        storage::Changes{{{"chess.puzzles", "odd"}, "damaged"}, {{"chess.held", "7"}, "damaged"}});
    app.press("practice");
    EXPECT_TRUE(app.shows("no puzzles yet") && app.said("no puzzles yet"));
    EXPECT_TRUE(app.shows("1 puzzle cannot be read."));
    app.press("leavePractice");
    EXPECT_EQ(app.control("practice").label, "practice");
}

TEST(ChessPractice, UnreviewedGamesAreSearchedAndLeavingStopsThat) {
    CoachDriver app(with_losses({{scholars_mate, Color::Black}, {missed_queen, Color::White}}));
    app.hold_jobs = true;
    app.press("practice");
    EXPECT_TRUE(app.shows("2 games still to look through"));
    app.press("leavePractice");
    EXPECT_TRUE(app.host.jobs.empty());

    app.press("practice");
    app.host.run_job();
    app.send(input::Scroll{});
    EXPECT_EQ(app.puzzle().number, "1 of 1+") << "the first puzzle does not wait for the others";
    app.finish_jobs();
    EXPECT_EQ(app.puzzle().number, "1 of 2");
    app.press("nextPuzzle");
    app.press("nextPuzzle");
    EXPECT_TRUE(app.shows("2 puzzles still due."));
    app.press("practiseDue");
    EXPECT_EQ(app.puzzle().number, "1 of 2");

    app.restart();
    EXPECT_EQ(app.control("practice").label, "practice · 2");
    app.press("practice");
    EXPECT_EQ(app.puzzle().number, "1 of 2") << "no game is searched twice";
}

TEST(ChessPractice, AMissCanBeTriedAgainButStaysAMissAfterARestart) {
    CoachDriver app(with_losses({{scholars_mate, Color::Black}}));
    app.press("practice");
    EXPECT_EQ(app.puzzle().board.cursor, index(Square::G8));
    app.tap_moves("a7a6");
    EXPECT_EQ(app.puzzle().remark.title, "not a6");
    EXPECT_EQ(app.puzzle().remark.text, "This allows checkmate with Qxf7#.");
    EXPECT_TRUE(app.has("punishmentArrow"));
    app.press("tryAgain");
    EXPECT_EQ(square_of(app.puzzle().board, Square::A7).spoken, "a7, black pawn");
    app.type_moves("Ke6");
    EXPECT_TRUE(app.shows("That move is not legal here."));
    app.type_moves("Nf6");
    EXPECT_TRUE(app.shows("That is the move from the game."));
    app.type_moves("g6");
    EXPECT_EQ(app.puzzle().remark.title, "yes, g6");
    EXPECT_EQ(app.puzzle().mastery.text, "comes back in 10 minutes");
    app.pass(1s);
    EXPECT_TRUE(heard_cue(app, chess::Cue::Missed) && heard_cue(app, chess::Cue::Solved));
    app.press("nextPuzzle");
    EXPECT_TRUE(app.shows("Right at the first try: 0 of 1."));

    app.restart();
    app.press("practice");
    EXPECT_TRUE(app.shows("The next puzzle is due in 10 minutes."));
    app.pass(10min);
    EXPECT_TRUE(app.has("practiseDue"));
}

TEST(ChessPractice, AnyGoodMoveIsAccepted) {
    for (const std::string move : {"g6", "Qe7"}) {
        CoachDriver app(with_losses({{scholars_mate, Color::Black}}));
        app.press("practice");
        app.type_moves(move);
        EXPECT_TRUE(app.said("yes, " + move) && app.said("comes back in 18 hours"));
        EXPECT_EQ(app.control("nextPuzzle").label, "finish");
        app.press("nextPuzzle");
        EXPECT_TRUE(app.said("all done for now") && app.said("Right at the first try: 1 of 1."));
        app.restart();
        app.press("practice");
        EXPECT_TRUE(app.shows("The next puzzle is due in 18 hours."));
    }
}

TEST(ChessPractice, APuzzleComesBackLessOftenUntilItIsMastered) {
    CoachDriver app(with_losses({{missed_queen, Color::White}}));
    for (const char* outlook : {"comes back in 18 hours", "comes back in 3 days", "comes back in 7 days",
                                "mastered: it will not come back"}) {
        app.press("practice");
        app.type_moves("Nxg5");
        EXPECT_EQ(app.puzzle().mastery.text, outlook);
        app.host.start_time += std::chrono::days(7);
        app.back();
    }
    app.press("practice");
    EXPECT_TRUE(app.shows("You have mastered every puzzle."));
}

TEST(ChessPractice, AHintOrTheAnswerCountsAsAMiss) {
    CoachDriver app(with_losses({{scholars_mate, Color::Black}, {missed_queen, Color::White}}));
    app.press("practice");
    app.press("hint");
    const chess::PuzzlePage hinted = app.puzzle();
    EXPECT_TRUE(hinted.board.squares.at(hinted.board.cursor).framed);
    EXPECT_THAT(hinted.remark.text, ::testing::StartsWith("Look at the "));
    EXPECT_EQ(hinted.mastery.text, "comes back in 10 minutes");
    app.press("nextPuzzle");
    app.press("answer");
    EXPECT_TRUE(app.shows("the answer is "));
    app.press("nextPuzzle");
    EXPECT_TRUE(app.shows("Right at the first try: 0 of 2."));
}

TEST(ChessPractice, ACaptureIsHeardWithoutTheJailThatAPuzzleLacks) {
    CoachDriver app(with_losses({{"e4 e5 Qh5 Nf6 Nc3 Nc6", Color::Black}}));
    app.press("practice");
    app.type_moves("Nxh5");
    app.pass(1s);
    EXPECT_TRUE(heard_cue(app, chess::Cue::Capture));
    EXPECT_FALSE(heard_cue(app, chess::Cue::JailClosing));
}

TEST(ChessPractice, LeavingWhileAMoveIsJudgedRecordsNothing) {
    CoachDriver app(with_losses({{missed_queen, Color::White}}));
    app.press("practice");
    app.hold_jobs = true;
    app.tap_moves("a2a3");
    EXPECT_EQ(app.puzzle().remark.title, "checking a3…");
    app.press("back");
    app.finish_jobs();
    EXPECT_EQ(app.control("practice").label, "practice · 1");
    app.press("practice");
    EXPECT_EQ(square_of(app.puzzle().board, Square::A2).spoken, "a2, white pawn");
}

TEST(ChessPractice, AFailedJobGivesItsCauseAndLosesNothing) {
    CoachDriver app(with_losses({{missed_queen, Color::White}}));
    app.make_fail<chess::ReviewRequest>();
    app.press("practice");
    EXPECT_TRUE(app.shows("The game could not be analysed: out of memory"));
    app.hurry<chess::ReviewRequest>();
    app.make_fail<chess::AnswerRequest>();
    app.press("confirm");
    app.type_moves("a3");
    EXPECT_TRUE(app.notified("The move could not be checked: out of memory"));
    EXPECT_TRUE(app.puzzle().asking);
    EXPECT_EQ(app.puzzle().mastery.text, "0 of 4 towards mastery");
}

TEST(ChessPractice, AGamePlayedOnFromAPositionGivesPuzzlesToo) {
    const chess::Position start = match_of_moves("e4 e5 Bc4 Nc6 Qh5", {}).position();
    chess::Match match({.id = 1, .terms = {.player = Color::Black}, .game = chess::Game(start)});
    match.play({Square::G8, Square::F6});
    match.play({Square::H5, Square::F7});
    storage::Store store;
    store_finished(store, match);
    CoachDriver app(store.take_changes());
    app.press("practice");
    EXPECT_EQ(app.puzzle().number, "1 of 1");
}

TEST(ChessPractice, ItsSearchTakesOneCoreAndGivesWay) {
    CoachDriver app(with_losses({{scholars_mate, Color::Black}}));
    app.hold_jobs = true;
    app.press("practice");
    auto request = json::decode<chess::ReviewRequest>(app.host.jobs.front().request);
    request.nodes = 1000;
    static int most_threads = 0;
    static bool gave_way = false;
    const Workers workers{.cores = 8,
                          .run =
                              [](int count, const Workers::Work& work) {
                                  most_threads = std::max(most_threads, count);
                                  work(0);
                              },
                          .give_way = [] { gave_way = true; }};
    const std::atomic<bool> stop = false;
    run_job(request, {stop, app.host, workers, [](const std::string& /*progress*/) {}});
    EXPECT_EQ(most_threads, 1);
    EXPECT_TRUE(gave_way);
}

}  // namespace
}  // namespace parlor::testing
