#include "wordmonger/play/players/simulation.hpp"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/rules/deal.hpp"
#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

std::vector<RunSummary> simulate(PlayerKind kind, int runs, const Lexicon& lexicon = english_lexicon()) {
    std::vector<RunSummary> summaries;
    summaries.reserve(runs);
    for (int seed = 1; seed <= runs; ++seed) {
        summaries.push_back(simulate_run(kind, seed, lexicon).value().summary);
    }
    return summaries;
}

int median(std::vector<RunSummary> runs, int RunSummary::* figure) {
    std::ranges::sort(runs, {}, figure);
    return runs[runs.size() / 2].*figure;
}

class Balance : public testing::TestWithParam<WordLanguage> {};

INSTANTIATE_TEST_SUITE_P(Languages, Balance, testing::ValuesIn(word_languages),
                         [](const auto& each) { return std::string(code(each.param)); });

TEST_P(Balance, RewardsSkillEndsEveryRunAndBringsEveryHazard) {
    const Lexicon& lexicon = latest_edition(GetParam()).lexicon();
    const auto swiper = simulate(PlayerKind::Swiper, 9, lexicon);
    const auto casual = simulate(PlayerKind::Casual, 25, lexicon);
    const auto expert = simulate(PlayerKind::Expert, 3, lexicon);
    EXPECT_LT(median(swiper, &RunSummary::score), median(casual, &RunSummary::score));
    EXPECT_GE(median(expert, &RunSummary::score), 3 * median(casual, &RunSummary::score));
    EXPECT_GE(median(casual, &RunSummary::seconds), 5 * 60);
    EXPECT_LE(median(casual, &RunSummary::seconds), 20 * 60);
    for (const auto hazard : {&RunSummary::bombs, &RunSummary::locks, &RunSummary::rockets, &RunSummary::eggs,
                              &RunSummary::rushes}) {
        EXPECT_GT(median(casual, hazard), 0);
    }
}

TEST(Simulation, GivesTheSameRunForTheSameSeed) {
    EXPECT_EQ(simulate(PlayerKind::Casual, 1), simulate(PlayerKind::Casual, 1));
}

/// The events of a player's first 100 actions, with no time passing.
Events first_actions(PlayerKind kind) {
    const auto player = make_player(kind, Random(1), english_lexicon());
    State state = start_run(1).state;
    state.reserve = deal_level(1, 40, latest_tuning).letters;
    Events events;
    for (int action = 0; action < 100; ++action) {
        const Outcome outcome = obey(state, player->act(state).value(), english_lexicon());
        state = outcome.state;
        events.insert(events.end(), outcome.events.begin(), outcome.events.end());
    }
    return events;
}

int most_obscure_size(const Events& events) {
    int size = 0;
    for (const WordAccepted& played : only<WordAccepted>(events)) {
        size = std::max(size, english_lexicon().find(played.word).value().scowl_size);
    }
    return size;
}

TEST(SimulatedPlayer, KeepsToItsVocabulary) {
    EXPECT_EQ(most_obscure_size(first_actions(PlayerKind::Casual)), 35);
    EXPECT_EQ(most_obscure_size(first_actions(PlayerKind::Expert)), 70);
}

TEST(SimulatedPlayer, ThatSwipesNeverSlides) {
    const Events events = first_actions(PlayerKind::Swiper);
    EXPECT_EQ(only<WordAccepted>(events).size() + only<WordRefused>(events).size(), 100U);
}

}  // namespace
}  // namespace parlor::wordmonger
