#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/journey/maker.hpp"
#include "wordmonger/play/journey/stored_solutions.hpp"
#include "wordmonger/play/players/simulation.hpp"
#include "wordmonger/play/replays/command_text.hpp"
#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/journey/themes.hpp"
#include "wordmonger/rules/scene.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::wordmonger {
namespace {

std::vector<TimedCommand> solution_of(int board, WordLanguage language = WordLanguage::English) {
    return parse_commands(stored_solutions.at(static_cast<std::size_t>(language)).at(board - 1), 1'000'000)
        .value();
}

int first_board_with(Aim aim) {
    int board = 1;
    while (plan_of(board).aim != aim) {
        ++board;
    }
    return board;
}

Session session_on(Aim aim) {
    return start_session(
        opening_of(stored_board(first_board_with(aim), WordLanguage::English), english_lexicon()),
        english_lexicon());
}

class JourneyIn : public testing::TestWithParam<WordLanguage> {
protected:
    const Lexicon& lexicon_ = latest_edition(GetParam()).lexicon();
};

INSTANTIATE_TEST_SUITE_P(Languages, JourneyIn, testing::ValuesIn(word_languages),
                         [](const auto& each) { return std::string(code(each.param)); });

TEST_P(JourneyIn, ThemedWordsAreEverydayWords) {
    for (int place = 0; place < place_count; ++place) {
        for (const std::string_view word : words_of(static_cast<Place>(place), GetParam())) {
            const WordInfo info = lexicon_.find(word).value();
            EXPECT_TRUE(info.suggestible && info.scowl_size <= everyday_scowl_size) << word;
        }
    }
}

TEST_P(JourneyIn, EveryBoardIsDealtWholeWithRisingStarsAndItsGoalAhead) {
    for (int board = 1; board <= planned_boards; ++board) {
        const State state = opening_of(stored_board(board, GetParam()), lexicon_).first_state(latest_rules());
        const auto [one, two, three] = state.variant.terms->star_points;
        EXPECT_TRUE(one < two && two < three) << board;
        EXPECT_EQ(goal_progress(state).done, 0) << board;
        EXPECT_EQ(decode(encode(state)).value(), state) << board;
    }
}

TEST(Journey, ASolutionThatIsCutAlteredOrForAnotherBoardFails) {
    const int number = first_board_with(Aim::Eggs);
    const JourneyBoard board = stored_board(number, WordLanguage::English);
    std::vector<TimedCommand> solution = solution_of(number);
    EXPECT_EQ(verify_board(board, solution, english_lexicon()), 3);
    EXPECT_FALSE(verify_board(board, std::span(solution).first(3), english_lexicon()));
    EXPECT_FALSE(verify_board(stored_board(1, WordLanguage::English), solution, english_lexicon()));
    solution.front().command = SubmitWord{{0, 6}, {1, 6}};
    EXPECT_EQ(verify_board(board, solution, english_lexicon()).error().message, "a move is refused");
}

// If this fails, the simulated players have changed, and a challenge code for a board past the sixtieth would
// deal another board than its sender's.
TEST(Journey, ABoardAfterTheSixtiethIsMadeAndProvedAsItAlwaysWas) {
    const ProvedBoard proved = make_board(61, english_lexicon()).value();
    EXPECT_EQ(verify_board(proved.board, proved.solution, english_lexicon()), 3);
    EXPECT_EQ(proved.board, (JourneyBoard{6100, {61, 0, 230, {0, 225, 265}}}));
}

TEST(Journey, EachPlaceAfterTheFarmOpensWithANewGoalAndTheAimFallsThroughout) {
    std::set<Aim> met;
    for (int board = 1; board <= planned_boards; ++board) {
        const bool is_new = met.insert(plan_of(board).aim).second;
        EXPECT_TRUE(board <= boards_per_place || is_new == (board % boards_per_place == 1)) << board;
        EXPECT_LE(aimed_win_percent(board), aimed_win_percent(std::max(1, board - 1)));
    }
    EXPECT_EQ(met.size(), aim_names.size());
}

TEST(Journey, TilesFallThroughAClosedCellAndNoneSlidesPastOneOrAnEgg) {
    Scene scene{state_with({"x", "", "y", "cat"}), {"cat"}};
    scene.state.mode = Mode::Relaxed;
    scene.state.board.close({0, 4});
    scene.state.board.put_egg({4, 6});
    scene.play(SlideTile{{0, 3}, {0, 5}});
    EXPECT_EQ(scene.first<SlideRefused>().reason, SlideRefusal::Obstructed);
    scene.play(SlideTile{{2, 6}, {5, 6}});
    EXPECT_EQ(scene.first<SlideRefused>().reason, SlideRefusal::Obstructed);
    scene.play(SubmitWord{{0, 6}, {2, 6}});
    EXPECT_EQ(rows_of(scene.state.board), (Rows{"x", "y"}));
}

TEST(Journey, AnEggFallsWithTheTilesAndLeavesFromTheBottomRow) {
    Scene scene{state_with({"z", "", "dog", "cat"}), {"cat", "dog"}};
    scene.state.mode = Mode::Relaxed;
    scene.state.board.put_egg({0, 4});
    scene.play(SubmitWord{{0, 6}, {2, 6}});
    EXPECT_EQ(scene.state.board.eggs(), (std::vector<Cell>{{0, 5}}));
    scene.play(SubmitWord{{0, 6}, {2, 6}});
    EXPECT_EQ(scene.first<EggGathered>().cell, (Cell{0, 6}));
    EXPECT_EQ(rows_of(scene.state.board), Rows{"z"});
}

TEST(Journey, ALongWordEarnsABonusOnlyHere) {
    State state = state_with({"planets"});
    const int plain = score_word(state, {0, 6}, {6, 6}, english_lexicon())->score.points;
    state.variant.terms = Terms{};
    EXPECT_EQ(score_word(state, {0, 6}, {6, 6}, english_lexicon())->score.points, plain + 50);
}

TEST(Journey, SlidesRunOutAndAnUndoGivesOneBack) {
    Session session = session_on(Aim::Score);
    const SlideTile swap{{2, 5}, {3, 5}};
    while (slides_left(session.state()) > 0) {
        session.play(swap);
    }
    EXPECT_EQ(only<SlideRefused>(session.play(swap).events).at(0).reason, SlideRefusal::NoneLeft);
    session.play(EndLevel{});
    EXPECT_FALSE(session.state().over);
    session.play(Undo{});
    EXPECT_EQ(slides_left(session.state()), 1);
}

TEST(Journey, ATimedBoardHasNoUndoAndIsLostByWaiting) {
    for (const Aim aim : {Aim::Bombs, Aim::Archer}) {
        Session session = session_on(aim);
        session.play(SlideTile{{2, 5}, {3, 5}});
        EXPECT_FALSE(session.can_undo());
        session.advance(seconds(100));
        EXPECT_TRUE(session.state().over);
        EXPECT_EQ(stars_of(session.state()), 0);
        EXPECT_EQ(session.state().exploded(), aim == Aim::Bombs);
    }
}

TEST(Journey, EveryKindOfBoardSavesAtEachMoveAndReplaysFromItsFile) {
    for (std::size_t aim = 0; aim < aim_names.size(); ++aim) {
        const Replay opening = session_on(static_cast<Aim>(aim)).replay();
        const Replay replay =
            simulate_from(opening, PlayerKind::Casual, Random(1), english_lexicon())->replay;
        Playhead playhead(decode_replay(encode_replay(replay)).value());
        Session session = start_playback(playhead.replay()).value();
        while (!playhead.finished(session)) {
            if (!playhead.step(session).commands.empty()) {
                ASSERT_EQ(decode(encode(session.state())).value(), session.state()) << aim_names[aim];
            }
        }
        EXPECT_EQ(session.state().run.points, replay.points) << aim_names[aim];
    }
}

}  // namespace
}  // namespace parlor::wordmonger
