#include <gmock/gmock.h>

#include "chess/play/match_pgn.hpp"
#include "chess/positions.hpp"
#include "chess/rules/dead_position.hpp"
#include "chess/saves/match_json.hpp"

namespace parlor::chess::test {
namespace {

using namespace std::chrono_literals;

constexpr TimeControl odds{{{60s, 2s}, {180s, 0s}}};

Match timed_match(std::string_view fen = start_fen, TimeControl clocks = odds, Mode mode = Mode::TwoPlayer) {
    return Match({.terms = {.mode = mode, .clocks = clocks}, .game = played("", fen)});
}

void move_after(Match& match, std::chrono::milliseconds time, std::string_view move) {
    match.add_time(time);
    ASSERT_TRUE(match.play(move_in(match.position(), move)));
}

TEST(Clocks, StartWithTheFirstMoveRunForTheSideToMoveAndAddTheIncrementAfterIt) {
    Match match = timed_match();
    move_after(match, 1h, "e4");
    move_after(match, 10s, "e5");
    match.add_time(1500ms);
    EXPECT_EQ(match.time_left(Color::White), 60'500ms);
    EXPECT_EQ(match.time_left(Color::Black), 170s);
    EXPECT_EQ(Match().time_left(Color::White), std::nullopt);
}

TEST(Clocks, GoBackWithAnUndoToWhenThatTurnBegan) {
    Match match = timed_match();
    move_after(match, 0s, "e4");
    move_after(match, 10s, "e5");
    const auto turns = match.state().turns;
    move_after(match, 20s, "Nf3");
    move_after(match, 30s, "Nc6");
    match.add_time(5s);
    match.undo(2);
    EXPECT_EQ(match.state().turns, turns);
    EXPECT_EQ(match.time_left(Color::White), 62s);
}

TEST(Clocks, RunningOutLosesAndNoIncrementSavesIt) {
    Match match = timed_match("4k3/p7/8/8/8/8/P7/4K3 b");
    move_after(match, 0s, "a6");
    match.add_time(59'999ms);
    EXPECT_FALSE(match.outcome());
    match.add_time(5s);
    EXPECT_EQ(match.outcome(), (Outcome{Ending::OutOfTime, Color::Black}));
    EXPECT_FALSE(match.play(move_in(match.position(), "a3")));
    EXPECT_EQ(decode_match(encode_match(match)).value(), match);
}

TEST(Clocks, RunningOutAgainstABareKingIsADraw) {
    Match match = timed_match("4k3/8/8/8/8/8/Q7/4K3 b");
    move_after(match, 0s, "Kd7");
    match.add_time(60s);
    EXPECT_EQ(match.outcome(), (Outcome{Ending::OutOfTime, std::nullopt}));
}

TEST(Clocks, AMinorPieceCouldMateOnlyAKingThatItsOwnPiecesCanHemIn) {
    const auto white_could_mate = [](const std::string& black, const std::string& white) {
        return could_mate(at("4k3/" + black + "/8/8/8/8/" + white + "/7K w").board(), Color::White);
    };
    EXPECT_TRUE(white_could_mate("q7", "P7"));
    EXPECT_TRUE(white_could_mate("8", "NN6"));
    EXPECT_TRUE(white_could_mate("8", "BB6"));
    EXPECT_TRUE(white_could_mate("r7", "N7"));
    EXPECT_FALSE(white_could_mate("q7", "N7"));
    EXPECT_TRUE(white_could_mate("p7", "B7"));
    EXPECT_TRUE(white_could_mate("b7", "B7"));
    EXPECT_FALSE(white_could_mate("2b5", "1B6"));
    EXPECT_FALSE(white_could_mate("qr6", "B1B5"));
}

TEST(Clocks, WarnAtATenthOfTheTimeButWithinBounds) {
    for (const auto& [initial, warning] : {std::pair(60s, 10s), {300s, 30s}, {3600s, 60s}}) {
        EXPECT_TRUE(is_low({initial}, warning));
        EXPECT_FALSE(is_low({initial}, warning + 1ms));
    }
}

TEST(Clocks, TheComputerLastsTwoHundredMovesOfOneMinuteThoughEveryMoveLags) {
    for (const Allowance allowance : {Allowance{60s, 0s}, Allowance{60s, 60s}}) {
        std::chrono::milliseconds left = allowance.initial;
        for (int move = 0; move < 200; ++move) {
            left -= move_budget(allowance, left, 0s) + 30ms;
            ASSERT_GT(left, 0s) << move;
            left += allowance.increment;
        }
    }
}

TEST(Clocks, AnInterruptedComputerGetsOnlyTheRestOfItsBudgetAndItsSuccessorAllOfIt) {
    Match match = timed_match(start_fen, odds, Mode::SinglePlayer);
    move_after(match, 0s, "e4");
    const auto whole = *match.move_budget();
    match.add_time(2s);
    EXPECT_EQ(match.move_budget(), whole - 2s);
    match.set_opponent(Level::Hard);
    EXPECT_EQ(match.time_left(Color::Black), 180s);
}

TEST(Clocks, ASaveWithTimesThatCannotBeIsRefused) {
    Match match = timed_match();
    move_after(match, 0s, "e4");
    for (const char* turns : {"[0]", "[0,180001]", "[0,-1]"}) {
        std::string text = encode_match(match);
        const auto read = decode_match(text.replace(text.find("[0,0]"), 5, turns));
        ASSERT_FALSE(read) << turns;
        EXPECT_THAT(read.error().message, ::testing::HasSubstr("turns_ms"));
    }
}

TEST(Clocks, ShowInPgn) {
    const auto exported = [](const Match& match) { return pgn_of(match, std::chrono::year(2026) / 3 / 9); };
    EXPECT_EQ(exported(Match()).tag("TimeControl"), "-");
    EXPECT_EQ(exported(Match()).tag("Termination"), "unterminated");
    EXPECT_EQ(exported(timed_match(start_fen, {odds[0], odds[0]})).tag("TimeControl"), "60+2");
    Match match = timed_match();
    move_after(match, 0s, "e4");
    match.add_time(1h);
    EXPECT_EQ(exported(match).tag("BlackTimeControl"), "180");
    EXPECT_EQ(exported(match).tag("Termination"), "time forfeit");
    EXPECT_EQ(exported(match).result, "1-0");
}

}  // namespace
}  // namespace parlor::chess::test
