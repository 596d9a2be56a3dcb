#include <gmock/gmock.h>

#include "chess/saves/results.hpp"
#include "chess/screens/chess_driver.hpp"

namespace parlor::chess::test {
namespace {

using namespace std::chrono_literals;

/// A minute each, with Black to move.
Match minute_match(Mode mode = Mode::TwoPlayer) {
    return Match({.terms = {.mode = mode, .clocks = TimeControl{{{60s}, {60s}}}}, .game = played("e4")});
}

std::string upper_clock(const ChessDriver& app) {
    return app.game().upper.clock.value().reading.text;
}

TEST(ChessClocks, TwoPlayersSetThemThroughResetAndTheyStartWithTheFirstMove) {
    ChessDriver app(two_player_match());
    EXPECT_FALSE(app.game().lower.clock);
    app.press_all({"menu", "reset", "clock", "clock5", "uneven", "otherMinutesLess", "incrementMore", "done",
                   "confirm"});
    app.pass(10s);
    EXPECT_EQ(app.game().lower.clock.value().reading.spoken, "white’s clock, 5:00");
    EXPECT_EQ(upper_clock(app), "4:00");
    app.tap_moves("e2e4");
    app.pass(1s);
    EXPECT_EQ(app.game().lower.clock.value().reading.text, "5:01");
    EXPECT_EQ(upper_clock(app), "3:59");
}

TEST(ChessClocks, StopUnderEveryDialog) {
    ChessDriver app(minute_match());
    for (const char* entry : {"theme", "sound", "save", "share", "reset", "offerDraw", "resign"}) {
        app.press("menu");
        app.pass(5s);
        app.press(entry);
        app.pass(5s);
        app.back();
        app.pass(1s);
    }
    EXPECT_EQ(upper_clock(app), "0:53");
    EXPECT_EQ(app.game().time_played.text, "0:07");
}

TEST(ChessClocks, StopAndAreSavedWhileTheWindowLacksTheFocus) {
    ChessDriver app(minute_match());
    app.pass(1500ms);
    app.send(PresenceChanged{Presence::Inactive});
    app.pass(20s);
    EXPECT_EQ(app.autosave(Mode::TwoPlayer).time_left(Color::Black), 58'500ms);
    app.send(PresenceChanged{Presence::Active});
    app.pass(700ms);
    app.restart();
    EXPECT_EQ(app.autosave(Mode::TwoPlayer).time_left(Color::Black), 57'800ms);
}

TEST(ChessClocks, AMoveIsChargedToTheMillisecondAndASuspendedProgramOnlyBriefly) {
    ChessDriver app(minute_match());
    app.pass(1234ms);
    app.tap_moves("e7e5");
    app.host.elapsed += 1h;
    app.tap_moves("d2d4");
    EXPECT_THAT(app.autosave(Mode::TwoPlayer).state().turns,
                ::testing::ElementsAre(0ms, 1234ms, PlayTimer::longest_gap, 0ms));
}

TEST(ChessClocks, TheWarningOfLowTimeComesOnceAndThenTenthsRunOut) {
    ChessDriver app(minute_match());
    app.pass(50'100ms);
    EXPECT_EQ(upper_clock(app), "9.9");
    EXPECT_TRUE(app.game().upper.clock.value().low);
    app.pass(20s);
    EXPECT_TRUE(app.said("black: 10 seconds left"));
    EXPECT_EQ(std::ranges::count(app.played<ui::Cue>(), "low_time", &ui::Cue::name), 1);
    EXPECT_EQ(upper_clock(app), "0.0");
    EXPECT_TRUE(app.shows("Black ran out of time."));
}

TEST(ChessClocks, RunningOutAgainstTheComputerIsRecordedAsALoss) {
    ChessDriver app(minute_match(Mode::SinglePlayer));
    app.pass(70s);
    EXPECT_TRUE(app.shows("White ran out of time."));
    EXPECT_EQ(load_results(storage::Store(app.host.stored)).readable.at(0).verdict, Verdict::Loss);
}

TEST(ChessClocks, AMoveOrAMenuThatComesAfterTheFlagHasFallenIsTooLate) {
    for (const bool moves : {true, false}) {
        ChessDriver app(minute_match());
        app.pass(59'950ms);
        app.host.elapsed += 60ms;
        if (moves) {
            app.tap_moves("e7e5");
            app.await_result();
        } else {
            app.press("menu");
        }
        EXPECT_TRUE(app.shows("Black ran out of time."));
        EXPECT_EQ(app.spoken("e5"), "e5, empty");
    }
}

TEST(ChessClocks, AComputerThatIsShortOfTimeDoesNotHoldBackItsReply) {
    ChessDriver app(Match({.terms = {.clocks = TimeControl{{{5s}, {5s}}}}, .game = played("a3")}));
    app.pass(least_reply_time / 2);
    EXPECT_EQ(app.game().steps.moves.shown_ply, 2);
    EXPECT_EQ(app.game().upper.level, "easy");
}

}  // namespace
}  // namespace parlor::chess::test
