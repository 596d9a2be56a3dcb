#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "wordmonger/play/journey/boards.hpp"
#include "wordmonger/play/journey/stored_solutions.hpp"
#include "wordmonger/play/replays/command_text.hpp"
#include "wordmonger/screens/sample_records.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

class JourneyDriver : public WordMongerDriver {
public:
    explicit JourneyDriver(int board = 1)
        : WordMongerDriver(samples::entries_of({samples::journey_up_to(board)})) {
        press("journey");
    }

    void start_board() {
        press("playNext");
        press("playBoard");
    }

    /// Of an untimed board.
    void play_solution(int board) {
        const auto solution = parse_commands(stored_solutions.front().at(board - 1), 0).value();
        for (const auto& [tick, command] : solution) {
            if (const auto* move = std::get_if<SlideTile>(&command)) {
                slide(move->from, move->to);
            } else if (const auto* word = std::get_if<SubmitWord>(&command)) {
                swipe(word->from, word->to);
            } else {
                press("endLevel");
            }
        }
        wait_for_dialog();
    }
};

TEST(JourneyScreens, ABoardShowsItsThresholdsAndItsStarsOpenTheNext) {
    JourneyDriver app;
    EXPECT_FALSE(app.control("board2").enabled);
    app.press("board1");
    EXPECT_TRUE(
        app.shows(fmt::format("three need {}", stored_board(1, WordLanguage::English).terms.star_points[2])));
    app.press("playBoard");
    EXPECT_EQ(app.run().scene, "scenes/farm");
    EXPECT_EQ(app.played<ui::Music>().back().piece, static_cast<int>(synth::Piece::Farm));
    app.play_solution(1);
    EXPECT_TRUE(app.shows("brilliant!"));
    app.press("nextBoard");
    app.press("playBoard");
    EXPECT_EQ(app.run().header.level, "the farm · 2");
    app.play_solution(2);

    app.restart();
    EXPECT_EQ(app.control("journey").detail, "6 stars");
    app.press("journey");
    EXPECT_EQ(app.control("board2").spoken, "board 2, 3 stars");
    EXPECT_EQ(app.control("playNext").label, "play board 3");
}

TEST(JourneyScreens, UndoAndRestartActAtOnceAndTwoFailedTriesOpenTheNextBoard) {
    JourneyDriver app;
    app.start_board();
    const std::string dealt = app.shown_row(5);
    EXPECT_FALSE(app.control("undo").enabled);
    app.slide({1, 5}, {5, 5});
    EXPECT_EQ(app.run().header.tiles_left, "11 slides left");
    app.press("undo");
    EXPECT_EQ(app.shown_row(5), dealt);
    app.slide({1, 5}, {5, 5});
    app.press("restart");
    EXPECT_EQ(std::tuple(app.shown_row(5), app.run().header.tiles_left), std::tuple(dealt, "12 slides left"));
    app.slide({1, 5}, {5, 5});
    app.press("pause");
    app.press("endRun");
    app.wait_for_dialog();
    EXPECT_TRUE(app.shows("The next board is open"));
    EXPECT_TRUE(app.has("nextBoard"));
}

TEST(JourneyScreens, ABoardInProgressOutlastsACrashWithItsEggsAndPlanks) {
    JourneyDriver app(6);
    app.start_board();
    app.slide({0, 6}, {6, 6});
    const LetterBoard before = app.run().board;
    ASSERT_FALSE(before.eggs.empty() || before.closed_cells.empty());
    EXPECT_THAT(before.cell_names.at(before.eggs.front().cell), ::testing::StartsWith("egg, column"));
    app.crash_and_restart();
    app.press("journey");
    app.press("playNext");
    EXPECT_TRUE(app.is_playing());
    EXPECT_EQ(app.run().board.cell_names, before.cell_names);
}

TEST(JourneyScreens, AfterTheSixtiethABoardIsMadeInTheBackground) {
    JourneyDriver app(61);
    app.hold_jobs = true;
    app.press("playNext");
    EXPECT_FALSE(app.has("playBoard"));
    app.finish_jobs();
    app.press("playBoard");
    EXPECT_EQ(app.run().header.level, "the farm · 61");
}

TEST(JourneyScreens, AWonBoardCanBeSentAsAChallengeWhichEarnsNoStar) {
    JourneyDriver sender(2);
    sender.start_board();
    sender.play_solution(2);
    sender.press("sendChallenge");

    JourneyDriver rival;
    rival.back();
    rival.host.clipboard = sender.host.clipboard;
    rival.press("challenge");
    rival.press("paste");
    rival.press("playBoard");
    EXPECT_EQ(rival.run().header.urgency, "to beat: " + sender.run().header.score);
    rival.play_solution(2);
    EXPECT_FALSE(rival.has("nextBoard"));
    rival.restart();
    EXPECT_EQ(rival.control("journey").detail, "");
}

}  // namespace
}  // namespace parlor::wordmonger
