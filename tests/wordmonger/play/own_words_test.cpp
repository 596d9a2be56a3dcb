#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

/// The run after the first five tiles of its top row have been played as one of the player's own words.
Session after_own_word(Mode mode) {
    Session session = start_session(mode, 1, /*tutorial=*/false, english_lexicon());
    session.set_own_words({rows_of(session.state().board).front().substr(0, 5)});
    session.play(SubmitWord{{0, 0}, {4, 0}});
    return session;
}

TEST(OwnWords, CountOnlyInARelaxedRun) {
    EXPECT_EQ(after_own_word(Mode::Relaxed).state().run.words, 1);
    EXPECT_EQ(after_own_word(Mode::Classic).state().run.words, 0);
    Session daily = start_session(Mode::Daily, 1, /*tutorial=*/false, english_lexicon());
    daily.play(SubmitWord{{0, 0}, {4, 0}, /*own=*/true});
    EXPECT_EQ(daily.state().run.words, 0);
}

TEST(OwnWords, AReplayPlaysThemWithoutTheList) {
    const Session session = after_own_word(Mode::Relaxed);
    const Replay replay = decode_replay(encode_replay(session.replay())).value();
    EXPECT_EQ(check_replay(replay).value().score, session.state().run.points);
}

TEST(FamilyLexicon, RefusesAnOffensiveWordAndItsReplaySaysSo) {
    const Lexicon& family = latest_edition(WordLanguage::English).lexicon(/*for_family=*/true);
    const State state = state_with({"shit"});
    EXPECT_TRUE(score_word(state, {0, 6}, {3, 6}, english_lexicon()));
    EXPECT_FALSE(score_word(state, {0, 6}, {3, 6}, family));
    const Replay replay =
        decode_replay(encode_replay(Replay::begin(Mode::Classic, 1, false, family))).value();
    EXPECT_EQ(&start_playback(replay).value().lexicon(), &family);
}

}  // namespace
}  // namespace parlor::wordmonger
