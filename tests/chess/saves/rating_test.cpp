#include "chess/saves/rating.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace parlor::chess::test {
namespace {

/// A player of a true `strength` meets Match me. Up to a fifth of the games are drawn.
void play_matched(RatingEstimate& estimate, int strength, int games, Random& random) {
    for (int game = 0; game < games; ++game) {
        const int opponent = std::clamp(estimate.rating(), min_elo, max_elo);
        const double expected = 1 / (1 + std::pow(10, (opponent - strength) / 400.0));
        const double half_of_draws = 0.2 * std::min(expected, 1 - expected);
        const double luck = random.unit() - expected;
        const Verdict decided = luck < 0 ? Verdict::Win : Verdict::Loss;
        estimate.learn(opponent, std::abs(luck) < half_of_draws ? Verdict::Draw : decided);
    }
}

/// Over many players, each of whom plays so many games at each strength in turn.
double mean_error_after(const std::vector<std::pair<int, int>>& strengths_and_games) {
    constexpr int players = 50;
    Random random(1);
    double total = 0;
    for (int player = 0; player < players; ++player) {
        RatingEstimate estimate;
        for (const auto& [strength, games] : strengths_and_games) {
            play_matched(estimate, strength, games, random);
        }
        total += std::abs(estimate.rating() - strengths_and_games.back().first);
    }
    return total / players;
}

TEST(MatchMe, ConvergesOnAPlayerOfAnyStrength) {
    for (const int strength : {400, 900, 1500, 2200}) {
        EXPECT_LT(mean_error_after({{strength, 8}}), 160) << strength;
        EXPECT_LT(mean_error_after({{strength, 40}}), 70) << strength;
    }
}

TEST(MatchMe, FollowsAPlayerWhoImproves) {
    EXPECT_LT(mean_error_after({{1000, 60}, {1400, 50}}), 80);
}

TEST(MatchMe, MovesFarAtFirstAndThenSettles) {
    const auto gain_from_a_win = [](RatingEstimate estimate) {
        const int before = estimate.rating();
        estimate.learn(before, Verdict::Win);
        return estimate.rating() - before;
    };
    RatingEstimate estimate;
    EXPECT_GT(gain_from_a_win(estimate), 150);
    Random random(1);
    play_matched(estimate, 1200, 40, random);
    EXPECT_NEAR(gain_from_a_win(estimate), 20, 10);
    EXPECT_LT(estimate.doubt(), 100);
}

TEST(MatchMe, StaysWithinTheComputersRange) {
    const std::vector<MatchResult> losses(50, {.verdict = Verdict::Loss, .opponent_rating = min_elo});
    const std::vector<MatchResult> wins(50, {.opponent_rating = max_elo});
    EXPECT_EQ(matched_to(losses).rating, min_elo);
    EXPECT_EQ(matched_to(wins).rating, max_elo);
}

TEST(Rating, LeavesOutOutsideEnginesAndWhatHelpWon) {
    const std::vector<MatchResult> results{
        {.opponent = OutsideEngine{"Mock"}},
        {.assisted = true, .opponent_rating = 1500},
        {.verdict = Verdict::Draw, .assisted = true, .opponent_rating = 1500},
        {.verdict = Verdict::Loss, .assisted = true, .opponent_rating = 1500},
        {.opponent_rating = 900}};
    const auto history = rating_history(results);
    ASSERT_EQ(history.size(), 2U);
    EXPECT_LT(history[0].rating, matched_to({}).rating);
    EXPECT_GT(history[1].rating, history[0].rating);
}

}  // namespace
}  // namespace parlor::chess::test
