#include "wordmonger/play/replays/recap.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/hint.hpp"
#include "wordmonger/play/session.hpp"
#include "wordmonger/rules/level.hpp"

namespace parlor::wordmonger {
namespace {

/// Two relaxed levels, in which every other word is the hint and the rest are the poorest in reach.
Session two_levels() {
    Session session = start_session(Mode::Relaxed, 3, /*tutorial=*/false, english_lexicon());
    for (bool best = false; session.state().level < 3; best = !best) {
        const auto offers = best_per_word(words_one_slide_away(session.state(), english_lexicon()));
        if (may_end_level(session.state()) || offers.empty()) {
            session.play(EndLevel{});
        } else {
            const Offer& offer = best ? offers.front() : offers.back();
            session.play(*offer.slide);
            session.play(offer.submit);
        }
        session.advance(ticks_per_second);
    }
    return session;
}

int points_of(const RecapWord& word) {
    return word.offer.scored.score.points;
}

TEST(Recap, ListsEveryWordPlayedOnItsBoardAndInItsLevel) {
    const Session session = two_levels();
    const Recap run = recap_of(session.replay(), std::nullopt).value();
    ASSERT_EQ(std::ssize(run.played), session.state().run.words);
    for (const auto& [level, board, offer] : run.played) {
        EXPECT_EQ(board.spell(line_between(offer.submit.from, offer.submit.to)), offer.scored.word);
    }
    for (const int level : {1, 2}) {
        const Recap recap = recap_of(session.replay(), level).value();
        EXPECT_EQ(std::ssize(recap.played), std::ranges::count(run.played, level, &RecapWord::level));
        EXPECT_EQ(std::ranges::count(recap.missed, level, &RecapWord::level), most_missed_words);
        EXPECT_GE(points_of(run.missed.front()), points_of(recap.missed.front()));
    }
}

TEST(Recap, MissedWordsAreSuggestibleUnplayedDistinctAndPlayableAsShown) {
    const Recap recap = recap_of(two_levels().replay(), std::nullopt).value();
    ASSERT_EQ(recap.missed.size(), most_missed_words);
    EXPECT_TRUE(std::ranges::is_sorted(recap.missed, std::ranges::greater{}, points_of));
    std::set<std::string> seen;
    for (const RecapWord& missed : recap.missed) {
        const Offer& offer = missed.offer;
        EXPECT_TRUE(seen.insert(offer.scored.word).second);
        EXPECT_TRUE(english_lexicon().find(offer.scored.word)->suggestible);
        EXPECT_TRUE(std::ranges::none_of(recap.played, [&](const RecapWord& played) {
            return played.level == missed.level && played.offer.scored.word == offer.scored.word;
        }));
        State state{.mode = Mode::Relaxed, .board = missed.board};
        if (offer.slide) {
            state = obey(state, *offer.slide, english_lexicon()).state;
        }
        EXPECT_EQ(state.board.spell(line_between(offer.submit.from, offer.submit.to)), offer.scored.word);
    }
}

TEST(Recap, APlayerWhoDidNothingMissedTheHint) {
    Replay replay = Replay::begin(Mode::Classic, 1, /*tutorial=*/false, english_lexicon());
    replay.ticks = 10;
    const Recap recap = recap_of(replay, std::nullopt).value();
    EXPECT_TRUE(recap.played.empty());
    ASSERT_FALSE(recap.missed.empty());
    EXPECT_EQ(points_of(recap.missed.front()),
              best_hint(replay.first_state(latest_rules()), english_lexicon())->scored.score.points);
}

TEST(Recap, StopsWhenAsked) {
    const std::atomic<bool> stop = true;
    EXPECT_TRUE(recap_of(two_levels().replay(), std::nullopt, stop).value().played.empty());
}

}  // namespace
}  // namespace parlor::wordmonger
