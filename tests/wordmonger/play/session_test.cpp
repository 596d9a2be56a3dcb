#include "wordmonger/play/session.hpp"

#include <chrono>

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

using std::chrono::milliseconds;

TEST(Session, TwoGesturesInOneTickEachActOnTheBoardThenShown) {
    const ListLexicon lexicon{"cat", "dog"};
    Session session(state_with({"dog", "cat"}), lexicon);
    for (const char* word : {"cat", "dog"}) {
        session.handle(PointerDown{1, {0.5, 6.5}});
        EXPECT_EQ(only<WordAccepted>(session.handle(PointerUp{1, {2.5, 6.5}}).events).at(0).word, word);
    }
    EXPECT_EQ(session.state().run.ticks, 0);
}

TEST(Session, ShowsPointsOnceTheSelectionIsAWord) {
    const ListLexicon lexicon{"cat"};
    Session session(state_with({"cat"}), lexicon);
    session.handle(PointerDown{1, {0.5, 6.5}});
    session.handle(PointerMove{1, {1.5, 6.5}});
    EXPECT_EQ(session.current_word(), (CurrentWord{"ca", std::nullopt}));
    session.handle(PointerMove{1, {2.5, 6.5}});
    EXPECT_EQ(session.current_word().score.value().points, 10);
}

TEST(Session, KeepsFractionsOfATickAndCapsCatchingUp) {
    const ListLexicon lexicon;
    Session session(start_run(1).state, lexicon);
    for (int frame = 0; frame < 125; ++frame) {
        session.advance_by(milliseconds(16));
    }
    EXPECT_EQ(session.state().run.ticks, 100);
    session.advance_by(std::chrono::hours(1));
    session.advance_by(milliseconds(-500));
    session.advance_by(milliseconds(19));
    EXPECT_EQ(session.state().run.ticks, 100 + most_catch_up_ticks);
}

TEST(Session, StopsAtANewLevelAndClearsTheSelection) {
    const ListLexicon lexicon;
    Session session(start_run(1).state, lexicon);
    session.handle(Tap{{0, 0}});
    session.advance(seconds(20));
    EXPECT_EQ(session.state().level, 2);
    EXPECT_EQ(session.state().this_level.ticks, 0);
    EXPECT_FALSE(session.view().busy());
}

TEST(Session, DropsTheSelectionAndTakesNoInputOnceTheRunIsOver) {
    const ListLexicon lexicon{"cat"};
    State state = crowded_state_with({"cat"});
    state.board[{0, 3}]->condition = Condition::Bomb;
    Session session(state, lexicon);
    session.handle(Tap{{0, 3}});
    session.advance(seconds(31));
    session.handle(Tap{{1, 3}});
    EXPECT_TRUE(session.state().over);
    EXPECT_FALSE(session.view().busy());
}

}  // namespace
}  // namespace parlor::wordmonger
