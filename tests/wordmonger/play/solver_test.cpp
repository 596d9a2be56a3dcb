#include "wordmonger/play/solver.hpp"

#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/players/planner.hpp"
#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

using ScoredWords = std::set<std::pair<std::string, int>>;

ScoredWords scored_words(const std::vector<Offer>& offers) {
    ScoredWords words;
    for (const Offer& offer : offers) {
        words.emplace(offer.scored.word, offer.scored.score.points);
    }
    return words;
}

void try_every_word(const State& state, ScoredWords& words) {
    for (const Cell from : all_cells) {
        for (const Cell direction : directions) {
            for (Cell to = from + direction * 2; to.on_board(); to = to + direction) {
                if (const auto scored = score_word(state, from, to, english_lexicon())) {
                    words.emplace(scored->word, scored->score.points);
                }
            }
        }
    }
}

/// Uneven columns with two locks and a cracked tile, and no reserve.
State ragged_state(std::uint64_t seed) {
    State state = start_run(seed).state;
    state.reserve.clear();
    for (int column = 0; column < board_size; ++column) {
        for (int gaps = state.rolls.below(4); gaps > 0; --gaps) {
            state.board[{column, gaps - 1}].reset();
        }
    }
    for (const Condition condition : {Condition::Locked, Condition::Locked, Condition::Cracked}) {
        state.board[state.rolls.pick(state.board.cells_with(Condition::Plain))]->condition = condition;
    }
    return state;
}

TEST(Solver, FindsWhatTryingEverySlideAndWordFinds) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const State state = ragged_state(seed);
        ScoredWords expected;
        try_every_word(state, expected);
        ScoredWords found = scored_words(readable_words(state, english_lexicon()));
        EXPECT_EQ(found, expected);
        for (const Cell from : all_cells) {
            for (const Cell to : all_cells) {
                if (plan_slide(state.board, from, to)) {
                    try_every_word(obey(state, SlideTile{from, to}, english_lexicon()).state, expected);
                }
            }
        }
        found.merge(scored_words(words_one_slide_away(state, english_lexicon())));
        EXPECT_EQ(found, expected);
    }
}

TEST(Solver, OffersCommandsThatScoreWhatItSays) {
    const State state = ragged_state(9);
    const std::vector<Offer> offers = words_one_slide_away(state, english_lexicon());
    ASSERT_FALSE(offers.empty());
    for (const Offer& offer : offers) {
        const std::vector<Command> commands{offer.slide.value(), offer.submit};
        EXPECT_EQ(only<WordAccepted>(step(state, commands, english_lexicon()).events).at(0),
                  WordAccepted{offer.scored});
    }
}

TEST(Solver, KeepsEachWordsBestWayWithTheMostPointsFirst) {
    State state = state_with({"actx"});
    state.board.set_multiplier({1, 6}, 3);
    const ListLexicon lexicon{"cat", "tax"};
    std::vector<Offer> offers = words_one_slide_away(state, lexicon);
    offers.push_back(offers.front());
    offers.back().scored.score.points = 1;
    const std::vector<Offer> best = best_per_word(offers);
    EXPECT_EQ(scored_words(best), (ScoredWords{{"tax", 24}, {"cat", 14}}));
    EXPECT_EQ(best.at(0).scored.word, "tax");
}

TEST(Planner, BuildsAWordOverSeveralSlidesAroundLocks) {
    Scene scene{state_with({"sxxxt", "xXxXx", "xaxxc"}), {"cats"}};
    const Goal goal{"cats", {3, 6}, {-1, 0}};
    const std::vector<SlideTile> slides = plan_word(scene.state.board, goal).value();
    for (const SlideTile slide : slides) {
        scene.state.slides_since_rocket = 0;
        scene.play(slide);
        ASSERT_TRUE(scene.saw<Slid>());
    }
    scene.play(goal.submit());
    EXPECT_EQ(scene.first<WordAccepted>().word, "cats");
}

TEST(Planner, NeedsNoSlideForAReadableWord) {
    EXPECT_TRUE(plan_word(state_with({"CaT"}).board, {"cat", {0, 6}, {1, 0}}).value().empty());
}

TEST(Planner, GivesUpOnAMissingLetterALockInTheWayOrTheEdge) {
    EXPECT_FALSE(plan_word(state_with({"cax"}).board, {"cat", {0, 6}, {1, 0}}));
    EXPECT_FALSE(plan_word(state_with({"caxXt"}).board, {"cat", {0, 6}, {1, 0}}));
    EXPECT_FALSE(plan_word(state_with({"act"}).board, {"cat", {1, 6}, {-1, 0}}));
}

}  // namespace
}  // namespace parlor::wordmonger
