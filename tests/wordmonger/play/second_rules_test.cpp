#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/hint.hpp"
#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/play/replays/recap.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
#include "wordmonger/rules/level.hpp"
#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

void play_hinted_word(Session& session) {
    const Offer hint = best_hint(session.state(), english_lexicon()).value();
    if (hint.slide) {
        session.play(*hint.slide);
    }
    session.play(hint.submit);
}

TEST(SecondRules, TheFirstBonusWordComesWithinTenSecondsAndUnderTheFirstRulesDoesNot) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        for (const int version : {1, 2}) {
            Session session = start_session(Mode::Classic, seed, /*tutorial=*/false, english_lexicon(),
                                            *find_rules(version));
            session.advance(seconds(10));
            EXPECT_EQ(session.state().bonus.word.empty(), version == 1) << seed;
        }
    }
}

TEST(SecondRules, RushCanBeEndedUnlessABombBurns) {
    Scene scene{state_with({"catx"}), {"cat"}};
    scene.set_level_age(seconds(20));
    scene.wait(1);
    ASSERT_TRUE(scene.saw<RushStarted>());
    State first = scene.state;
    first.rules = find_rules(1);
    State burning = scene.state;
    burning.board[{0, 6}]->condition = Condition::Bomb;
    EXPECT_FALSE(may_end_level(first) || may_end_level(burning));
    scene.play(EndLevel{});
    EXPECT_EQ(scene.first<LevelEnded>().reason, LevelEnd::Chosen);
}

TEST(SecondRules, ABriskRunStartsAtLevelFourWithABombAfterTwentySeconds) {
    Replay opening = Replay::begin(Mode::Classic, 1, /*tutorial=*/false, english_lexicon());
    opening.variant.brisk = true;
    Session session = start_session(opening, english_lexicon());
    EXPECT_EQ(session.state().level, 4);
    EXPECT_EQ(only<BombLit>(session.advance(seconds(21)).events).size(), 1U);
    EXPECT_EQ(decode_replay(encode_replay(session.replay())).value(), session.replay());
}

TEST(SecondRules, TheTutorialLeavesTheLevelAllItsTiles) {
    Session session = start_session(Mode::Classic, 1, /*tutorial=*/true, english_lexicon());
    while (session.lesson()->topic != Lesson::Topic::Farewell) {
        const auto [topic, from, to] = *session.lesson();
        const bool is_word = topic == Lesson::Topic::Word || topic == Lesson::Topic::Defuse;
        session.play(is_word ? Command(SubmitWord{from, to}) : SlideTile{from, to});
    }
    EXPECT_EQ(session.state().run.words, 2);
    EXPECT_EQ(session.state().tiles_left(), level_tile_count(1));
}

TEST(SecondRules, UndoRestoresARelaxedRunAndItsReplayAndRecapAgree) {
    Session session = start_session(Mode::Relaxed, 3, /*tutorial=*/false, english_lexicon());
    play_hinted_word(session);
    const State before = session.state();
    play_hinted_word(session);
    session.advance(10);
    while (session.state().board != before.board) {
        ASSERT_TRUE(session.can_undo());
        session.play(Undo{});
    }
    EXPECT_EQ(std::tuple(session.state().run.points, session.state().run.ticks),
              std::tuple(before.run.points, 10));
    session.play(EndRun{});
    const Replay replay = decode_replay(encode_replay(session.replay())).value();
    EXPECT_EQ(check_replay(replay).value().score, before.run.points);
    EXPECT_EQ(recap_of(replay, std::nullopt).value().played.size(), 1U);
}

TEST(SecondRules, AClassicRunHasNoUndo) {
    Session session = start_session(Mode::Classic, 3, /*tutorial=*/false, english_lexicon());
    play_hinted_word(session);
    const State before = session.state();
    session.play(Undo{});
    EXPECT_EQ(session.state(), before);
}

TEST(Recap, NeverListsAsMissedAWordThatAPlayedOneOfItsLevelBeginsWith) {
    int extended = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Session session = start_session(Mode::Relaxed, seed, /*tutorial=*/false, english_lexicon());
        for (int word = 0; word < 6; ++word) {
            play_hinted_word(session);
        }
        const Recap recap = recap_of(session.replay(), 1).value();
        for (const RecapWord& played : recap.played) {
            const std::string& word = played.offer.scored.word;
            extended += english_lexicon().find(word.substr(0, word.size() - 1)) ? 1 : 0;
            for (const RecapWord& missed : recap.missed) {
                EXPECT_FALSE(word.starts_with(missed.offer.scored.word)) << word;
            }
        }
    }
    EXPECT_GT(extended, 0);
}

}  // namespace
}  // namespace parlor::wordmonger
