#include "wordmonger/rules/hazards/bird.hpp"

#include <optional>

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

const int half_way = latest_tuning.bird_crossing_ticks / 2;

State full_board() {
    return state_with(Rows(board_size, "catsxxx"));
}

TEST(Bird, CrossesFromLeftToRightAndLeaves) {
    Scene scene{full_board(), {"cats"}};
    scene.state.bird = Bird{};
    EXPECT_EQ(bird_position_thousandths(*scene.state.bird, latest_tuning), 0);
    scene.wait(half_way);
    EXPECT_EQ(bird_position_thousandths(scene.state.bird.value(), latest_tuning), 3500);
    scene.wait(half_way - 1);
    EXPECT_EQ(bird_cell(scene.state.bird.value(), latest_tuning), (Cell{6, 0}));
    scene.wait(1);
    EXPECT_TRUE(scene.saw<BirdLeft>());
    EXPECT_FALSE(scene.state.bird);
}

TEST(Bird, ComesAboutOnceAMinuteAndLaysFourTimesInSeven) {
    const Board board = full_board().board;
    Outcome now{full_board(), {}};
    constexpr int minutes = 4000;
    for (int tick = 0; tick < seconds(60) * minutes; ++tick) {
        tick_bird(now);
        if (tick % seconds(30) == 0) {
            now.state.board = board;
        }
    }
    const auto birds = static_cast<double>(only<BirdArrived>(now.events).size());
    EXPECT_NEAR(birds / minutes, 1, 0.05);
    // The margin is three standard errors.
    EXPECT_NEAR(static_cast<double>(only<EggLaid>(now.events).size()) / birds, 4.0 / 7, 0.024);
}

TEST(Bird, LaysOverTheMiddleOfItsColumnAndCracksATileBelow) {
    Scene scene{full_board(), {"cats"}};
    scene.state.bird = Bird{0, 3};
    scene.wait(half_way - 1);
    EXPECT_FALSE(scene.saw<EggLaid>());
    scene.wait(1);
    const Cell hit = scene.first<EggLaid>().target.cell;
    EXPECT_EQ(hit.column, 3);
    EXPECT_EQ(scene.first<TileCracked>().tile.cell, hit);
    scene.wait(half_way);
    EXPECT_EQ(scene.state.board.cells_with(Condition::Cracked), std::vector{hit});
}

TEST(Bird, NeverCracksABombOrALock) {
    Scene scene{state_with({"C", "ats"}), {"sat"}};
    scene.state.board[{0, 6}]->condition = Condition::Bomb;
    scene.state.bird = Bird{0, 0};
    scene.wait(latest_tuning.bird_crossing_ticks);
    EXPECT_FALSE(scene.saw<EggLaid>());
    EXPECT_TRUE(scene.state.board.cells_with(Condition::Cracked).empty());
}

/// Whether `command` scares off a bird in the middle of the top row, which must cancel its egg.
bool scares_bird(const Command& command) {
    Scene scene{full_board(), {"cat", "cats"}};
    scene.state.bird = Bird{half_way, 6};
    scene.play(command);
    const std::vector<BirdScared> scares = only<BirdScared>(scene.events);
    scene.wait(half_way);
    EXPECT_EQ(scene.saw<EggLaid>(), scares.empty());
    EXPECT_EQ(scene.saw<BirdLeft>(), scares.empty());
    return scares == std::vector{BirdScared{{3, 0}}};
}

TEST(Bird, IsScaredByASlideThroughItsCell) {
    EXPECT_TRUE(scares_bird(SlideTile{{0, 0}, {5, 0}}));
    EXPECT_TRUE(scares_bird(SlideTile{{3, 4}, {3, 0}}));
    EXPECT_FALSE(scares_bird(SlideTile{{0, 0}, {2, 0}}));
    EXPECT_FALSE(scares_bird(SlideTile{{3, 4}, {3, 1}}));
}

TEST(Bird, IsScaredByAPlayedTileFlyingUpItsColumn) {
    EXPECT_TRUE(scares_bird(SubmitWord{{0, 6}, {3, 6}}));
    EXPECT_FALSE(scares_bird(SubmitWord{{0, 6}, {2, 6}}));
    EXPECT_FALSE(scares_bird(SubmitWord{{0, 6}, {4, 6}}));
}

TEST(Bird, LeavesWithTheLevel) {
    Scene scene{State{}, {}};
    scene.set_level_age(seconds(15) - 1);
    scene.state.bird = Bird{0, 6};
    scene.wait(1);
    EXPECT_TRUE(scene.saw<BirdLeft>());
    EXPECT_FALSE(scene.state.bird);
}

}  // namespace
}  // namespace parlor::wordmonger
