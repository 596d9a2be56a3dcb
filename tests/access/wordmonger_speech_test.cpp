#include <fmt/format.h>
#include <gmock/gmock.h>

#include "access/keyboard_player.hpp"
#include "wordmonger/ui/table.hpp"

namespace parlor::wordmonger {
namespace {

using ::testing::HasSubstr;
using testing::KeyboardPlayer;

Run& resume_run(const KeyboardPlayer& player) {
    player.choose({"wordmonger", "play", "resume", "resume"});
    return *player.item("gamePage").property("run").value<Run*>();
}

void walk_to(const KeyboardPlayer& player, Cell cell) {
    for (int step = 0; step < board_size; ++step) {
        player.keys({Qt::Key_Left, Qt::Key_Up});
    }
    for (int step = 0; step < cell.column + cell.row; ++step) {
        player.key(step < cell.column ? Qt::Key_Right : Qt::Key_Down);
    }
}

TEST(WordMongerByEar, TheKeyboardAloneGoesFromTheLauncherToAScoredWord) {
    KeyboardPlayer player;
    player.choose({"wordmonger", "play"});
    EXPECT_THAT(player.hear("swap two tiles"), HasSubstr("press Shift and the left arrow"));
    EXPECT_EQ(player.focused_name(), "N, column 5, row 1");
    player.key(Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_THAT(player.hear("F, U, N, O"), HasSubstr("play a word"));
    player.keys({Qt::Key_Space, Qt::Key_Right, Qt::Key_Right});
    EXPECT_EQ(player.focused_name(), "N, column 4, row 1, selected");
    player.hear("F U N. +");
    player.key(Qt::Key_Return);
    const std::string message = player.hear("fun. +");
    const int points =
        player.item("gamePage").property("run").value<wordmonger::Run*>()->session().state().run.points;
    EXPECT_GT(points, 0);
    EXPECT_THAT(message, HasSubstr(fmt::format("score {}.", points)));
}

TEST(WordMongerByEar, KeysReadTheRowAndTheColumnWithTheirEmptyCells) {
    KeyboardPlayer player(
        dealt_state({".eonsia", "ligdrem", "awenotc", "uqzarte", "nosilab", "ehivudr", "ypetogn"}));
    resume_run(player);
    walk_to(player, {0, 0});
    EXPECT_EQ(player.focused_name(), "empty, column 1, row 1");
    player.key(Qt::Key_R);
    player.hear("row 1: empty, E, O, N, S, I, A.");
    player.key(Qt::Key_C);
    EXPECT_EQ(player.hear("column 1"), "column 1: empty, L, A, U, N, E, Y.");
}

TEST(WordMongerByEar, AWarningAndTheStatusSayWhereTheBombIs) {
    State state = almost_quartz();
    state.board[Cell{4, 3}]->condition = Condition::Bomb;
    KeyboardPlayer player(state);
    resume_run(player).skip(bomb_warning_ticks);
    EXPECT_THAT(player.hear("watch out!"), HasSubstr("column 5, row 4."));
    player.key(Qt::Key_S);
    EXPECT_THAT(player.hear("bomb ·"), HasSubstr("s, R, column 5, row 4. score 0. 56 tiles left."));
}

TEST(WordMongerByEar, ADialogIsReadWithEachFigureOnceAndWithoutItsButtons) {
    KeyboardPlayer player(almost_quartz());
    player.choose({"wordmonger", "play"});
    EXPECT_THAT(player.hear("carry on?"), ::testing::EndsWith("A new game ends it. score, 0. level, 1."));
}

TEST(WordMongerByEar, EachPageOfTheRulesIsReadAsItIsTurnedTo) {
    KeyboardPlayer player;
    player.choose({"wordmonger", "rules"});
    player.hear("rules. words. Find a word");
    player.key(Qt::Key_Right);
    EXPECT_THAT(player.hear("Swipe across"), ::testing::StartsWith("gestures."));
}

}  // namespace
}  // namespace parlor::wordmonger
