#include <initializer_list>
#include <limits>
#include <vector>

#include <gtest/gtest.h>

#include "wordmonger/play/session.hpp"
#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

/// Rows 3 to 6 are full, and the bottom one holds a lock.
class Gesture : public testing::Test {
protected:
    void send(const Input& input) { note(session.handle(input)); }
    void hold(int ticks) { note(session.advance(ticks)); }

    void note(const Happenings& happenings) {
        for (const TimedCommand& timed : happenings.commands) {
            commands.push_back(timed.command);
        }
        gestures.insert(gestures.end(), happenings.gestures.begin(), happenings.gestures.end());
    }

    /// Presses at the first point and moves through the rest.
    void trace(const std::vector<Point>& path, Button button = Button::Primary) {
        send(PointerDown{1, path.front(), button});
        for (const Point point : path) {
            send(PointerMove{1, point});
        }
    }

    void swipe(const std::vector<Point>& path, Button button = Button::Primary) {
        trace(path, button);
        send(PointerUp{1, path.back(), button});
    }

    void tap_columns(std::initializer_list<int> columns) {
        for (const int column : columns) {
            swipe({{static_cast<float>(column) + 0.5F, 3.5}});
        }
    }

    void type(std::initializer_list<Key> keys, bool shift = false) {
        for (const Key key : keys) {
            send(KeyPress{key, shift});
        }
    }

    std::string letters() const { return session.current_word().letters; }
    void expect_only(const Command& command) const { EXPECT_EQ(commands, std::vector{command}); }

    void expect_nothing() const {
        EXPECT_TRUE(commands.empty());
        EXPECT_FALSE(session.view().busy());
    }

    ListLexicon lexicon{"cat", "cats", "dog"};
    Session session{state_with({"catsdog", "hijklmn", "opqrstu", "abcDefg"}), lexicon};
    std::vector<Command> commands;
    std::vector<GestureEvent> gestures;
};

TEST_F(Gesture, DragAcrossThreeTilesSubmits) {
    swipe({{0.5, 3.5}, {1.5, 3.5}, {2.5, 3.5}});
    expect_only(SubmitWord{{0, 3}, {2, 3}});
    EXPECT_EQ(gestures,
              (std::vector<GestureEvent>{SelectionGrew{{0, 3}, 1}, SelectionGrew{{1, 3}, 2},
                                         SelectionGrew{{2, 3}, 3}, SelectionCleared{ClearReason::Used}}));
}

TEST_F(Gesture, FlickWithNoMovesThatOvershootsTheEdgeSubmits) {
    send(PointerDown{1, {4.5, 3.5}});
    send(PointerUp{1, {7.3F, 3.6F}});
    expect_only(SubmitWord{{4, 3}, {6, 3}});
}

TEST_F(Gesture, DragKeepsToItsFirstAxis) {
    swipe({{0.5, 3.5}, {1.5, 3.6F}, {1.6F, 6.5}, {2.5, 5.5}});
    expect_only(SubmitWord{{0, 3}, {2, 3}});
}

TEST_F(Gesture, WobbleOverABorderDoesNotChooseTheAxis) {
    swipe({{0.5, 3.9F}, {0.6F, 4.2F}, {1.5, 4.1F}, {2.5, 4.1F}});
    expect_only(SubmitWord{{0, 3}, {2, 3}});
}

TEST_F(Gesture, DragBackToTheStartMaySetOffAnotherWay) {
    swipe({{0.5, 3.5}, {1.5, 3.5}, {0.5, 3.5}, {0.5, 5.5}});
    expect_only(SubmitWord{{0, 3}, {0, 5}});
}

TEST_F(Gesture, DraggingBackShortensButNotOnTheBorder) {
    trace({{0.5, 3.5}, {3.5, 3.5}, {2.95F, 3.5}});
    EXPECT_EQ(letters(), "cats");
    send(PointerMove{1, {2.5, 3.5}});
    EXPECT_EQ(letters(), "cat");
    EXPECT_EQ(only<SelectionShrank>(gestures), (std::vector{SelectionShrank{{2, 3}, 3}}));
}

TEST_F(Gesture, DragStopsAtAnEmptyCell) {
    swipe({{0.5, 5.5}, {0.5, 0.5}});
    expect_only(SubmitWord{{0, 5}, {0, 3}});
}

TEST_F(Gesture, DragToANeighbourSwapsEvenIfItDriftsALittle) {
    swipe({{0.5, 3.5}, {1.6F, 4.1F}});
    expect_only(SlideTile{{0, 3}, {1, 3}});
}

TEST_F(Gesture, DragToAnEmptyNeighbourSlides) {
    swipe({{0.5, 3.5}, {0.5, 2.5}});
    expect_only(SlideTile{{0, 3}, {0, 2}});
}

TEST_F(Gesture, DragThatCoveredThreeTilesIsNoSwap) {
    swipe({{0.5, 3.5}, {2.5, 3.5}, {1.5, 3.5}});
    expect_nothing();
}

TEST_F(Gesture, DragToADiagonalNeighbourIsRefused) {
    trace({{0.5, 3.5}, {1, 4}, {1.5, 4.5}});
    const Events events = session.handle(PointerUp{1, {1.5, 4.5}}).events;
    EXPECT_EQ(events, (Events{SlideRefused{SlideRefusal::NotInLine, {0, 3}, {1, 4}, {}}}));
}

TEST_F(Gesture, ReleaseOffTheBoardCancels) {
    swipe({{4.5, 3.5}, {6.5, 3.5}, {8, 3.5}});
    swipe({{4.5, 3.5}, {6.5, 3.5}, {8, 3.5}}, Button::Secondary);
    swipe({{4.5, 3.5}, {1e30F, 3.5}, {std::numeric_limits<float>::quiet_NaN(), 3.5}});
    expect_nothing();
}

TEST_F(Gesture, EscapeCancelsADrag) {
    trace({{0.5, 3.5}, {2.5, 3.5}});
    type({Key::Escape});
    send(PointerUp{1, {2.5, 3.5}});
    expect_nothing();
}

TEST_F(Gesture, SecondFingerOrButtonIsIgnored) {
    trace({{0.5, 3.5}, {2.5, 3.5}});
    send(PointerDown{2, {5.5, 5.5}});
    send(PointerMove{2, {6.5, 5.5}});
    send(PointerUp{2, {6.5, 5.5}});
    send(PointerDown{1, {2.5, 3.5}, Button::Secondary});
    send(PointerUp{1, {2.5, 3.5}, Button::Secondary});
    EXPECT_EQ(letters(), "cat");
    EXPECT_TRUE(commands.empty());
}

TEST_F(Gesture, TappingTheLastTileAgainSubmits) {
    tap_columns({0, 1, 2});
    EXPECT_TRUE(commands.empty());
    tap_columns({2});
    expect_only(SubmitWord{{0, 3}, {2, 3}});
}

TEST_F(Gesture, TapsSubmitThemselvesWhenNoLongerWordFollows) {
    tap_columns({0, 1, 2, 3});
    expect_only(SubmitWord{{0, 3}, {3, 3}});
}

TEST_F(Gesture, TapShortensRestartsOrDropsTheSelection) {
    tap_columns({0, 1, 2, 1});
    EXPECT_EQ(letters(), "ca");
    tap_columns({5});
    EXPECT_EQ(letters(), "o");
    tap_columns({5});
    expect_nothing();
}

TEST_F(Gesture, TapThatSlipsOverABorderStaysATap) {
    swipe({{0.95F, 3.5}, {1.25, 3.5}});
    EXPECT_EQ(letters(), "c");
    EXPECT_TRUE(commands.empty());
}

TEST_F(Gesture, WholeTapsPlayAWord) {
    for (const int column : {4, 5, 6}) {
        send(Tap{{column, 3}});
    }
    expect_only(SubmitWord{{4, 3}, {6, 3}});
}

TEST_F(Gesture, HoldingLiftsTheTileWhichSlidesAlongTheMajorAxis) {
    trace({{0.5, 3.5}, {0.6F, 3.55F}});
    hold(lift_hold_ticks - 1);
    EXPECT_FALSE(session.view().lifted);
    hold(1);
    EXPECT_EQ(only<TileLifted>(gestures).size(), 1U);
    send(PointerMove{1, {0.6F, 5.5}});
    EXPECT_EQ(session.view().lifted.value().to, (Cell{0, 5}));
    send(PointerMove{1, {4.5, 5.5}});
    EXPECT_EQ(session.view().lifted.value().moves.size(), 5U);
    send(PointerUp{1, {4.5, 5.5}});
    expect_only(SlideTile{{0, 3}, {4, 3}});
}

TEST_F(Gesture, ASwipeThatBeginsWithAPauseStillPlaysItsWord) {
    trace({{0.5, 3.5}});
    hold(4 * lift_hold_ticks);
    send(PointerMove{1, {3.5, 3.5}});
    hold(5);
    send(PointerUp{1, {3.5, 3.5}});
    expect_only(SubmitWord{{0, 3}, {3, 3}});
}

TEST_F(Gesture, ALiftedTileThatRestsAtTheEndOfAWordSlidesThere) {
    trace({{0.5, 3.5}});
    hold(lift_hold_ticks);
    send(PointerMove{1, {3.5, 3.5}});
    hold(20);
    send(PointerUp{1, {3.5, 3.5}});
    expect_only(SlideTile{{0, 3}, {3, 3}});
}

TEST_F(Gesture, PausingInADragLiftsNothing) {
    trace({{0.5, 3.5}, {1.5, 3.5}});
    hold(100);
    EXPECT_EQ(letters(), "ca");
}

TEST_F(Gesture, RightButtonLiftsAtOnceAndThePreviewShowsALock) {
    trace({{0.5, 6.5}, {2.5, 6.5}}, Button::Secondary);
    EXPECT_FALSE(session.view().lifted.value().blocked);
    send(PointerMove{1, {4.5, 6.5}});
    EXPECT_EQ(session.view().lifted, (SlidePreview{{0, 6}, {4, 6}, true, {}}));
}

TEST_F(Gesture, LiftedTilePutBackDoesNothing) {
    swipe({{0.5, 3.5}, {3.5, 3.5}, {0.5, 3.5}}, Button::Secondary);
    expect_nothing();
}

TEST_F(Gesture, KeysSelectAlongOneLineAndSubmit) {
    type({Key::Left, Key::Left, Key::Left, Key::Left, Key::Space, Key::Right, Key::Down, Key::Right});
    EXPECT_TRUE(session.view().cursor_visible);
    type({Key::Right, Key::Left, Key::Enter});
    expect_only(SubmitWord{{0, 3}, {2, 3}});
}

TEST_F(Gesture, SpaceDropsTheSelection) {
    type({Key::Space, Key::Right, Key::Space, Key::Enter});
    expect_nothing();
}

TEST_F(Gesture, ShiftAndArrowsCarryATileWithTheCursorUntilALock) {
    type({Key::Down, Key::Down, Key::Down}, true);
    EXPECT_EQ(session.view().cursor, (Cell{3, 5}));
    EXPECT_EQ(rows_of(session.state().board), (Rows{"catkdog", "hijrlmn", "opqsstu", "abcDefg"}));
}

TEST_F(Gesture, SelectionClearsWhenOneOfItsTilesChanges) {
    trace({{0.5, 3.5}, {2.5, 3.5}});
    session.play(SlideTile{{5, 3}, {6, 3}});
    EXPECT_EQ(letters(), "cat");
    note({session.play(SlideTile{{1, 3}, {1, 4}}).gestures, {}, {}});
    EXPECT_EQ(gestures.back(), GestureEvent(SelectionCleared{ClearReason::TileChanged}));
    send(PointerUp{1, {2.5, 3.5}});
    expect_nothing();
}

TEST_F(Gesture, LiftedTileIsLetGoIfItChanges) {
    trace({{0.5, 3.5}, {2.5, 3.5}}, Button::Secondary);
    session.play(SlideTile{{0, 3}, {0, 4}});
    send(PointerUp{1, {2.5, 3.5}, Button::Secondary});
    expect_nothing();
}

}  // namespace
}  // namespace parlor::wordmonger
