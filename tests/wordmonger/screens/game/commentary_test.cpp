#include "wordmonger/screens/game/commentary.hpp"

#include <gmock/gmock.h>

#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// What has been said since the last call.
std::vector<std::string> take_speech(WordMongerDriver& app) {
    std::vector<std::string> lines;
    std::ranges::transform(app.played<ui::Speech>(), std::back_inserter(lines), &ui::Speech::text);
    app.effects.clear();
    return lines;
}

std::vector<std::string> ask_for(WordMongerDriver& app, BoardReport report) {
    app.effects.clear();
    app.choose("report", static_cast<int>(report));
    return take_speech(app);
}

std::string name_at_cursor(const WordMongerDriver& app) {
    const LetterBoard board = app.run().board;
    return board.cell_names.at(board.cursor);
}

TEST(Commentary, FollowsTheKeyboardThroughASwapToAScoredWord) {
    using enum input::KeyName;
    WordMongerDriver app;
    app.press("play");
    EXPECT_TRUE(app.said("R reads the row"));
    EXPECT_EQ(name_at_cursor(app), "N, column 5, row 1");
    app.key(Left, /*shift=*/true);
    EXPECT_TRUE(app.said("F, U, N, O"));
    app.key(Space);
    app.key(Right);
    take_speech(app);
    app.key(Right);
    EXPECT_EQ(name_at_cursor(app), "N, column 4, row 1, selected");
    EXPECT_THAT(take_speech(app), ElementsAre("F U N", StartsWith("+")));
    app.key(Enter);
    const std::string points = std::to_string(app.saved().run.points);
    EXPECT_THAT(take_speech(app), ElementsAre("fun", "+" + points, "score " + points, "bomb!",
                                              HasSubstr("its B"), StartsWith("column")));
}

TEST(Commentary, ReadsTheRowAndTheColumnWithTheirEmptyCells) {
    WordMongerDriver app(
        dealt_state({".eonsia", "ligdrem", "awenotc", "uqzarte", "nosilab", "ehivudr", "ypetogn"}));
    for (int step = 0; step < board_size; ++step) {
        app.key(input::KeyName::Left);
        app.key(input::KeyName::Up);
    }
    EXPECT_EQ(name_at_cursor(app), "empty, column 1, row 1");
    EXPECT_THAT(ask_for(app, BoardReport::Row), ElementsAre("row 1: empty, E, O, N, S, I, A"));
    EXPECT_THAT(ask_for(app, BoardReport::Column), ElementsAre("column 1: empty, L, A, U, N, E, Y"));
}

TEST(Commentary, AWarningAndTheStatusSayWhereTheBombIs) {
    WordMongerDriver app(with_bomb(almost_quartz(), {4, 3}, bomb_warning_ticks - 1));
    take_speech(app);
    app.pass(tick_time);
    EXPECT_THAT(take_speech(app), ElementsAre("watch out!", HasSubstr("R"), "column 5, row 4"));
    EXPECT_THAT(ask_for(app, BoardReport::Status),
                ElementsAre("bomb · 12 s, R, column 5, row 4", "score 0", "56 tiles left"));
}

TEST(Commentary, SaysOnceThatALockIsInTheLiftedTilesWay) {
    WordMongerDriver app(
        dealt_state({"teonsia", "ligdrem", "awenotc", "uqzArte", "nosilab", "ehivudr", "ypetogn"}));
    app.point(input::PointerPhase::Down, {0, 3}, /*secondary=*/true);
    take_speech(app);
    app.point(input::PointerPhase::Move, {4, 3});
    app.point(input::PointerPhase::Move, {5, 3});
    EXPECT_THAT(take_speech(app), ElementsAre("a lock is in the way"));
    EXPECT_EQ(app.run().line.detail, "a lock is in the way");
}

}  // namespace
}  // namespace parlor::wordmonger
