#include "wordmonger/play/tutorial.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "wordmonger/play/session.hpp"
#include "wordmonger/rules/scene.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::wordmonger {
namespace {

class Tutorial : public ::testing::Test {
protected:
    using Topic = Lesson::Topic;

    void drag(Cell from, Cell to, Button button = Button::Primary) {
        const auto middle = [](Cell cell) {
            return Point{float(cell.column) + 0.5F, float(cell.row) + 0.5F};
        };
        session_.handle(PointerDown{0, middle(from), button});
        session_.handle(PointerMove{0, middle(to)});
        session_.handle(PointerUp{0, middle(to), button});
    }

    void answer() {
        const Lesson lesson = *session_.lesson();
        drag(lesson.from, lesson.to, lesson.topic == Topic::Slide ? Button::Secondary : Button::Primary);
    }

    void press(Key key, int times = 1, bool shift = false) {
        for (int time = 0; time < times; ++time) {
            session_.handle(KeyPress{key, shift});
        }
    }

    ListLexicon lexicon_{"fun", "boom", "moo"};
    Session session_{tutorial_start(1), lexicon_};
};

RC_GTEST_FIXTURE_PROP(Tutorial, TeachesItsFourLessonsOnAnyDealAndResumesAtEach, (std::uint64_t seed)) {
    session_ = Session(tutorial_start(seed), lexicon_);
    RC_ASSERT(rows_of(session_.state().board)[0].substr(1, 4) == "fuon");
    for (const Topic topic : {Topic::Swap, Topic::Word, Topic::Slide, Topic::Defuse}) {
        session_ = Session(*decode(encode(session_.state())), lexicon_);
        RC_ASSERT(session_.lesson().has_value() && session_.lesson()->topic == topic);
        answer();
    }
    RC_ASSERT(session_.lesson()->topic == Topic::Farewell);
    RC_ASSERT(session_.state().run.bombs_defused == 1);
    RC_ASSERT(session_.state().board.cells_with(Condition::Locked).empty());
}

RC_GTEST_FIXTURE_PROP(Tutorial, AnOrdinaryDealHasNoLesson, (std::uint64_t seed)) {
    RC_ASSERT(!Session(start_run(seed).state, lexicon_).lesson());
}

TEST_F(Tutorial, IgnoresPressesElsewhereAndOtherGesturesOnItsTiles) {
    const State before = session_.state();
    EXPECT_TRUE(session_.handle(PointerDown{0, {0.5F, 5.5F}}).gestures.empty());
    drag({4, 0}, {4, 1});
    drag({4, 0}, {1, 0});
    EXPECT_EQ(session_.state(), before);
}

TEST_F(Tutorial, NoFuseBurnsWhileALessonWaitsButAHeldTileStillLifts) {
    answer();
    answer();
    const State before = session_.state();
    ASSERT_EQ(before.board.cells_with(Condition::Bomb).size(), 1U);
    session_.handle(PointerDown{0, {5.5F, 1.5F}});
    session_.advance(seconds(60));
    EXPECT_EQ(session_.state(), before);
    EXPECT_TRUE(session_.view().lifted);
}

TEST_F(Tutorial, CanBeFinishedByKeyboardWithTheCursorLeadingTheWay) {
    press(Key::Left, 1, true);
    press(Key::Space);
    press(Key::Right, 2);
    press(Key::Enter);
    press(Key::Left, 4, true);
    press(Key::Space);
    press(Key::Right, 3);
    press(Key::Enter);
    EXPECT_EQ(session_.lesson()->topic, Topic::Farewell);
}

TEST_F(Tutorial, SkippingPutsTheBombOutAndStartsTheClock) {
    answer();
    answer();
    session_.leave_tutorial();
    session_.advance(1);
    EXPECT_FALSE(session_.lesson());
    EXPECT_EQ(session_.state().run.ticks, 1);
    EXPECT_TRUE(session_.state().board.cells_with(Condition::Bomb).empty());
}

}  // namespace
}  // namespace parlor::wordmonger
