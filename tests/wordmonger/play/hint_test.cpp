#include "wordmonger/play/hint.hpp"

#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

TEST(Hint, IsAlwaysAWordThatMayBeSuggestedAndThatItsSlideReallyMakes) {
    for (int seed = 1; seed <= 40; ++seed) {
        State state = start_run(seed, Mode::Relaxed).state;
        const Offer hint = best_hint(state, english_lexicon()).value();
        EXPECT_TRUE(english_lexicon().find(hint.scored.word)->suggestible);
        if (hint.slide) {
            state = obey(state, *hint.slide, english_lexicon()).state;
        }
        EXPECT_EQ(obey(state, hint.submit, english_lexicon()).state.run.best.word, hint.scored.word);
    }
}

TEST(Hint, PassesOverAnObscenityThatWouldScoreBest) {
    const State state = state_with({"fuck"});
    ASSERT_TRUE(english_lexicon().find("fuck"));
    EXPECT_FALSE(best_hint(state, english_lexicon()));
}

TEST(Hint, FollowsItsSlideCellByCellAndGoesWithAnyOtherCommand) {
    const Offer hint{.slide = SlideTile{{0, 6}, {2, 6}}};
    const auto halfway = hint_after(hint, SlideTile{{0, 6}, {1, 6}});
    EXPECT_EQ(halfway.value().slide, (SlideTile{{1, 6}, {2, 6}}));
    EXPECT_FALSE(hint_after(*halfway, SlideTile{{2, 6}, {1, 6}}).value().slide);
    EXPECT_FALSE(hint_after(hint, SlideTile{{0, 6}, {3, 6}}));
    EXPECT_FALSE(hint_after(hint, SubmitWord{{0, 6}, {2, 6}}));
}

}  // namespace
}  // namespace parlor::wordmonger
