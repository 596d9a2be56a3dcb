#include "chess/screens/match_text.hpp"

#include <gtest/gtest.h>

#include "chess/positions.hpp"

namespace parlor::chess {
namespace {

using namespace std::chrono_literals;

TEST(MatchText, AnOutsideEngineGoesByItsOwnName) {
    const text::Translator text;
    EXPECT_EQ(opponent_name(text, Level::Master), "master");
    EXPECT_EQ(opponent_name(text, Matched{900}), "match me");
    EXPECT_EQ(opponent_name(text, OutsideEngine{"Fruit"}), "Fruit");
    EXPECT_EQ(opponent_name(text, OutsideEngine{}), "engine");
}

TEST(MatchText, ClocksAreShortToReadAndInFullToHear) {
    const text::Translator text;
    EXPECT_EQ(allowance_text(text, {}), "none");
    EXPECT_EQ(allowance_text(text, {5min}), "5 min");
    EXPECT_EQ(allowance_text(text, {3min, 2s}), "3 + 2");
    EXPECT_EQ(spoken_allowance(text, {1min, 2s}), "1 minute, plus 2 seconds a move");
    EXPECT_EQ(seconds_text(text, 500ms), "0.5 s");
    EXPECT_EQ(seconds_text(text, 30s), "30 s");
}

TEST(MatchText, ResultsAndPlayersArePrintedWithDashes) {
    EXPECT_EQ(result_text("1-0"), "1–0");
    EXPECT_EQ(result_text("1/2-1/2"), "½–½");
    EXPECT_EQ(result_text("*"), "");
    EXPECT_EQ(players_text(text::Translator(), "Morphy", ""), "Morphy – black");
}

TEST(MatchText, AnEndingNamesItsMoveOrTheSideThatLost) {
    const text::Translator text;
    EXPECT_EQ(ending_reason(text, Match({.game = test::played("f3 e5 g4 Qh4")})), "Checkmate on move 2.");
    Match match;
    EXPECT_EQ(ending_reason(text, match), "");
    match.resign();
    EXPECT_EQ(ending_reason(text, match), "White resigned.");
}

}  // namespace
}  // namespace parlor::chess
