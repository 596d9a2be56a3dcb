#include "chess/saves/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace parlor::chess {
namespace {

constexpr int rating_step_points = 25;
/// The ratings that are considered start at 0, and so pass the computer's at both ends. A change would
/// redraw every player's history.
constexpr int highest_rating_points = 3100;
constexpr std::size_t rating_steps = highest_rating_points / rating_step_points + 1;
constexpr double newcomer_points = 600;
/// Each such distance from `newcomer_points` makes a rating e times less likely at first.
constexpr double newcomer_spread_points = 400;
/// Of a step up in any one game, and likewise of a step down.
constexpr double drift_chance = 0.25;

using Steps = std::array<double, rating_steps>;

double points_at(std::size_t step) {
    return static_cast<int>(step) * rating_step_points;
}

/// By Elo's formula, the odds of a win are the ratio of the players' strengths.
double strength_of(double points) {
    return std::pow(10, points / 400);
}

Steps strengths_to_the(double power) {
    Steps powers{};
    for (std::size_t step = 0; step < rating_steps; ++step) {
        powers[step] = std::pow(strength_of(points_at(step)), power);
    }
    return powers;
}

}  // namespace

RatingEstimate::RatingEstimate() : chances_(rating_steps) {
    for (std::size_t step = 0; step < rating_steps; ++step) {
        chances_[step] = std::exp(-std::abs(points_at(step) - newcomer_points) / newcomer_spread_points);
    }
    summarize();
}

void RatingEstimate::learn(int opponent_rating, Verdict verdict) {
    // With a draw as half a win and half a loss, the chance of a score is in proportion to
    // strength ^ score / (strength + opponent's strength). These are in the order of `Verdict`.
    static const std::array<Steps, 3> to_the_score{strengths_to_the(1), strengths_to_the(0),
                                                   strengths_to_the(0.5)};
    const Steps& strengths = to_the_score.front();
    const Steps& numerators = to_the_score.at(static_cast<std::size_t>(verdict));
    const double opponent_strength = strength_of(opponent_rating);
    drift();
    for (std::size_t step = 0; step < rating_steps; ++step) {
        chances_[step] *= numerators[step] / (strengths[step] + opponent_strength);
    }
    summarize();
}

int RatingEstimate::rating() const {
    return static_cast<int>(std::lround(mean_));
}

int RatingEstimate::doubt() const {
    return static_cast<int>(std::lround(std::sqrt(variance_)));
}

void RatingEstimate::drift() {
    // The net flow from the step below into each step. Nothing flows past either end.
    std::array<double, rating_steps + 1> upwards{};
    for (std::size_t step = 1; step < rating_steps; ++step) {
        upwards[step] = drift_chance * (chances_[step - 1] - chances_[step]);
    }
    for (std::size_t step = 0; step < rating_steps; ++step) {
        chances_[step] += upwards[step] - upwards[step + 1];
    }
}

void RatingEstimate::summarize() {
    double total = 0;
    double points = 0;
    double squares = 0;
    for (std::size_t step = 0; step < rating_steps; ++step) {
        total += chances_[step];
        points += chances_[step] * points_at(step);
        squares += chances_[step] * points_at(step) * points_at(step);
    }
    const double scale = 1 / total;
    for (double& chance : chances_) {
        chance *= scale;
    }
    mean_ = points * scale;
    variance_ = std::max(0.0, squares * scale - mean_ * mean_);
}

std::vector<RatingPoint> rating_history(std::span<const MatchResult> results) {
    RatingEstimate estimate;
    std::vector<RatingPoint> history;
    for (const MatchResult& result : results) {
        if (result.opponent_rating && (!result.assisted || result.verdict == Verdict::Loss)) {
            estimate.learn(*result.opponent_rating, result.verdict);
            history.push_back({result.time, estimate.rating(), estimate.doubt()});
        }
    }
    return history;
}

Matched matched_to(std::span<const MatchResult> results) {
    const auto history = rating_history(results);
    return {
        std::clamp(history.empty() ? RatingEstimate().rating() : history.back().rating, min_elo, max_elo)};
}

}  // namespace parlor::chess
