// Lessons, drills, openings and the plan.

#include <gmock/gmock.h>

#include "chess/screens/learn/learn_driver.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;
using chess::learn::built_in_lessons;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Lessons, EveryOneIsPlayedThroughToTheNext) {
    LearnDriver app("start-rook");
    app.press_all({"lessons", "next"});
    for (const chess::learn::Lesson& lesson : built_in_lessons()) {
        ASSERT_EQ(app.title(), lesson.title.en);
        app.take_lesson(lesson);
        app.press("finish");
    }
    app.back();
    EXPECT_EQ(app.home().tracks.front().done, std::ssize(built_in_lessons()));
}

TEST(Lessons, AWrongMoveAndAnImpossibleOneAreEachExplained) {
    LearnDriver app("start-rook");
    app.press_all({"plan", "continue", "continue"});
    EXPECT_TRUE(app.said("framed: d6"));
    app.tap_moves("d2e3");
    EXPECT_THAT(app.prompt().text, HasSubstr("A rook goes up, down or sideways"));
    app.tap_moves("d2d4");
    EXPECT_EQ(app.prompt().text, "By way of d4 it takes 2 moves, and it can be done in 1.");
    app.tap("a1");
    EXPECT_THAT(app.prompt().text, HasSubstr("Bring your rook")) << "a touch takes the move back";
    app.tap_moves("d2d6");
    EXPECT_TRUE(app.has("continue"));
}

TEST(Plan, ANewcomerIsAskedOnceAndHasLessonsBeforePuzzles) {
    LearnDriver app("start-rook");
    app.press("plan");
    app.take_lesson(built_in_lessons().front());
    app.press("finish");
    EXPECT_THAT(app.plan(), ElementsAre("lesson: the rook, done", "lesson: the bishop", "lesson: the queen",
                                        "lesson: the king"));
    app.restart();
    app.pass(24h);
    app.press("learn");
    EXPECT_FALSE(app.has_dialog());
    EXPECT_EQ(app.plan().front(), "lesson: the bishop");
    EXPECT_EQ(app.home().streak, "1 day");
    app.pass(24h);
    app.send(Wake{});
    EXPECT_EQ(app.home().streak, "");
}

TEST(Plan, EachAnswerStartsAtItsLesson) {
    for (const chess::learn::Start& start : chess::learn::starts()) {
        const LearnDriver app(("start-" + std::string(start.first_lesson)).c_str());
        const auto lesson =
            std::ranges::find(built_in_lessons(), start.first_lesson, &chess::learn::Lesson::id);
        ASSERT_NE(lesson, built_in_lessons().end());
        EXPECT_THAT(app.plan(), ::testing::Contains("lesson: " + lesson->title.en));
    }
}

TEST(Plan, TomorrowItHasWhatWasMissedAndItsTheme) {
    LearnDriver app;
    const auto first_plan = app.plan();
    app.press_all({"puzzles", "theme-skewer"});
    for (int misses = 0; misses < 2; ++misses) {
        app.await_puzzle();
        app.press("solution");
        app.pass(10s);
        app.press("next");
    }
    app.back();
    app.back();
    EXPECT_EQ(app.plan(), first_plan);
    app.restart();
    app.pass(24h);
    app.press("learn");
    EXPECT_THAT(app.plan(), ElementsAre("redo 2 of your mistakes", "5 puzzles: skewers", "lesson: the fork"));
}

TEST(Plan, ItsPuzzlesEndAfterFive) {
    LearnDriver app;
    app.press("plan");
    for (const char* button : {"next", "next", "next", "next", "done"}) {
        app.solve(app.await_puzzle());
        app.press(button);
    }
    EXPECT_EQ(app.plan().front(), "5 puzzles: mate in one, done");
}

TEST(Drills, AMistakeIsNamedAndCanBeTakenBack) {
    LearnDriver app;
    app.press_all({"endgames", "queen"});
    std::set<std::string> starts;
    for (int times = 0; times < 6; ++times) {
        app.press("anew");
        starts.insert(to_fen(app.shown_setup()));
    }
    EXPECT_GE(starts.size(), 3U);

    // The queen goes as near to the other king as she can, until she is taken.
    const chess::Color side =
        app.prompt().title.ends_with("white") ? chess::Color::White : chess::Color::Black;
    for (int moves = 0; moves < 6 && !app.has("goBack"); ++moves) {
        chess::Setup setup = app.shown_setup();
        setup.side_to_move = side;
        app.play(
            std::ranges::min(chess::Position::from_setup(setup)->legal_moves(), {}, [&](chess::Move move) {
                return move.from() == setup.board.king(side)
                           ? 9
                           : distance(move.to(), setup.board.king(opposite(side)));
            }));
    }
    EXPECT_EQ(app.prompt().title, "the win has slipped");
    EXPECT_THAT(app.prompt().text, ::testing::MatchesRegex("The mistake was .*Q.*. The way was .*"));
    app.press("goBack");
    EXPECT_EQ(chess::count(app.shown_setup().board.occupied()), 3);
}

TEST(Drills, OnlyAPassWithNoHintCounts) {
    LearnDriver app;
    app.press_all({"endgames", "two-rooks"});
    for (const bool with_hint : {true, false}) {
        const chess::Color side =
            app.prompt().title.ends_with("white") ? chess::Color::White : chess::Color::Black;
        if (with_hint) {
            app.press("hint");
            EXPECT_EQ(app.review().board.arrows.size(), 1U);
        }
        for (int moves = 0; moves < 30 && !app.has("analyse"); ++moves) {
            chess::Setup setup = app.shown_setup();
            setup.side_to_move = side;
            const std::atomic<bool> never = false;
            const auto best = chess::study::find_lines(
                chess::Game(chess::Position::from_setup(setup).value()), 1, 30'000, never, {}, [](auto) {});
            app.play(best.lines.front().line.front());
        }
        ASSERT_EQ(app.prompt().title, "checkmate");
        EXPECT_EQ(storage::Store(app.host.stored).contains({chess::feats_collection, "drill/two-rooks"}),
                  !with_hint);
        app.press("anew");
    }
}

void add_lines(LearnDriver& app, const std::string& pgn) {
    app.host.clipboard = pgn;
    app.press_all({"openings", "ownLines", "paste", "done"});
    app.back();
}

TEST(Openings, ACourseIsShownFirstAndAskedForLater) {
    LearnDriver app;
    app.press_all({"openings", "italian", "learnCourse"});
    EXPECT_EQ(app.prompt().title, "play e4");
    while (!app.has("next")) {
        app.type_moves(app.prompt().title.substr(std::string("play ").size()));
        app.await_move();
    }
    EXPECT_TRUE(app.shows("3 lines due"));
    app.press("repeat");
    EXPECT_TRUE(app.review().board.arrows.empty());
    app.tap_moves("d2d4");
    EXPECT_EQ(app.prompt().text, "Your repertoire has e4 here, not d4.");
    app.press("retry");
    EXPECT_EQ(app.review().board.arrows.size(), 1U);
}

TEST(Openings, RepliesComeAsOftenAsPeoplePlayThemAndKnownLinesWait) {
    LearnDriver app;
    add_lines(app, "1. e4 e5 (1... Na6 2. d4) 2. Nf3 *");
    int usual_replies = 0;
    for (int round = 0; round < 20; ++round) {
        app.press("train");
        app.tap_moves("e2e4");
        app.await_move();
        usual_replies += app.shown_setup().board.piece_at(chess::Square::E5) ? 1 : 0;
        app.back();
    }
    EXPECT_GE(usual_replies, 18);

    for (const auto wait : {0min, 11min}) {
        app.pass(wait);
        app.press("train");
        for (int line = 0; line < 2; ++line) {
            app.tap_moves("e2e4");
            app.await_move();
            app.tap_moves(app.shown_setup().board.piece_at(chess::Square::E5) ? "g1f3" : "d2d4");
            app.press("next");
        }
        app.back();
    }
    app.pass(1h);
    EXPECT_EQ(app.control("train").label, "train");
    app.pass(24h);
    app.press("white");
    EXPECT_EQ(app.control("train").label, "train · 2 lines due");
}

TEST(Openings, ALineFromAnalysisIsWhatAReviewHoldsTheGameAgainst) {
    CoachDriver app(with_losses({{scholars_mate, chess::Color::Black}}));
    app.press("analysis");
    app.tap_moves("e2e4 e7e5 f1c4 g8f6");
    app.press_all({"more", "addToRepertoire", "thisLine"});
    EXPECT_TRUE(app.notified("1 line was added"));
    app.back();
    app.review_latest();
    EXPECT_TRUE(app.shows("You left your repertoire with 2") && app.shows("It has Nf6."));
}

TEST(Squares, AWrongSquareIsNamedAndCostsAPoint) {
    LearnDriver app;
    app.press("squares");
    const auto wanted = [&] { return app.prompt().title.substr(std::string("find ").size()); };
    app.tap(wanted() == "a1" ? "a2" : "a1");
    EXPECT_THAT(app.prompt().text, HasSubstr("That is a"));
    for (int square = 0; square < 12; ++square) {
        app.tap(wanted());
    }
    EXPECT_EQ(app.prompt().title, "11 of 12 at the first try");
}

/// samples/4 was written by the first release that had Learn, and never changes.
TEST(LearnBackup, AReleasedOneOpensWholeBesideWhatIsHere) {
    LearnDriver app("start-rook");
    app.press_all({"lessons", "bishop"});
    app.take_lesson(built_in_lessons()[1]);
    app.restart();
    app.host.add_file("/backup.json", read_file(PARLOR_SAMPLES "/4/learn-backup.json"));
    app.back();
    app.press_all({"options", "yourData", "importData"});
    app.restart();
    app.pass(1h);
    app.press("learn");
    EXPECT_EQ(app.home().tracks.front().done, 2);
    EXPECT_EQ(app.control("openings").detail, "1 line due");
    EXPECT_EQ(app.control("practice").label, "practice · 1");
    app.press("puzzles");
    EXPECT_EQ(app.control("streak").detail, "your best is 1");
    app.press("importPuzzles");
    EXPECT_TRUE(app.shows("You have 1 imported"));
}

}  // namespace
}  // namespace parlor::testing
