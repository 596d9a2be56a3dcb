#include "wordmonger/rules/tiles/slide.hpp"

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

TEST(Slide, ShiftsThePassedTilesTheOtherWay) {
    Scene scene{state_with({"abcde"}), {}};
    scene.play(SlideTile{{0, 6}, {3, 6}});
    EXPECT_EQ(rows_of(scene.state.board), Rows{"bcdae"});
    EXPECT_EQ(scene.first<Slid>().moves.front(), (TileMove{{1, 'a'}, {0, 6}, {3, 6}}));
    EXPECT_EQ(scene.state.run.slides, 1);
}

TEST(Slide, SwapsNeighboursInAColumnAndLeavesTheGem) {
    Scene scene{state_with({"a", "b"}), {}};
    scene.state.board.set_multiplier({0, 6}, 3);
    scene.play(SlideTile{{0, 6}, {0, 5}});
    EXPECT_EQ(rows_of(scene.state.board), (Rows{"b", "a"}));
    EXPECT_EQ(scene.state.board.multiplier({0, 6}), 3);
}

TEST(Slide, ShiftsEmptyCellsAndThenTilesFall) {
    Scene scene{state_with({"d", "a.bc"}), {}};
    scene.play(SlideTile{{0, 6}, {3, 6}});
    EXPECT_EQ(rows_of(scene.state.board), Rows{"dbca"});
    EXPECT_EQ(scene.first<TilesFell>().moves, (std::vector{TileMove{{1, 'd'}, {0, 5}, {0, 6}}}));
}

TEST(Slide, IsRefusedByALockAnywhereInTheSegment) {
    for (const SlideTile slide : {SlideTile{{0, 6}, {2, 6}}, {{0, 6}, {1, 6}}, {{1, 6}, {3, 6}}}) {
        Scene scene{state_with({"aBcd"}), {}};
        scene.play(slide);
        EXPECT_EQ(scene.first<SlideRefused>(),
                  (SlideRefused{SlideRefusal::Locked, slide.from, slide.to, {{1, 6}}}));
        EXPECT_EQ(scene.state, state_with({"aBcd"}));
    }
}

TEST(Slide, IsRefusedIfDiagonalOffTheBoardOrEmptyHanded) {
    const Board board = state_with({"ab", "cd"}).board;
    EXPECT_EQ(plan_slide(board, {0, 6}, {1, 5}), refuse(SlideRefusal::NotInLine));
    EXPECT_EQ(plan_slide(board, {0, 6}, {-1, 6}), refuse(SlideRefusal::NotInLine));
    EXPECT_EQ(plan_slide(board, {4, 6}, {0, 6}), refuse(SlideRefusal::NothingToMove));
    EXPECT_EQ(plan_slide(board, {0, 6}, {0, 6}), refuse(SlideRefusal::NothingToMove));
}

TEST(Gravity, MovesALockedTile) {
    Scene scene{state_with({"Z", "ab"}), {}};
    scene.play(SlideTile{{0, 6}, {2, 6}});
    scene.play(SlideTile{{2, 6}, {3, 6}});
    scene.play(SlideTile{{0, 6}, {1, 6}});
    EXPECT_EQ(rows_of(scene.state.board), Rows{"Zb.a"});
}

}  // namespace
}  // namespace parlor::wordmonger
