#include "chess/saves/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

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

template <class Function>
Steps for_each_step(Function of_points) {
    Steps values{};
    for (std::size_t step = 0; step < rating_steps; ++step) {
        values[step] = of_points(points_at(step));
    }
    return values;
}

Steps strengths_to_the(double power) {
    return for_each_step([power](double points) { return std::pow(strength_of(points), power); });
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

    // Each end is repeated, so that nothing drifts past it.
    std::array<double, rating_steps + 2> before;
    std::ranges::copy(chances_, before.begin() + 1);
    before.front() = chances_.front();
    before.back() = chances_.back();
    const double moving = drift_chance / total_;
    const double staying = (1 - 2 * drift_chance) / total_;
    for (std::size_t step = 0; step < rating_steps; ++step) {
        const double drifted = staying * before[step + 1] + moving * (before[step] + before[step + 2]);
        chances_[step] = drifted * numerators[step] / (strengths[step] + opponent_strength);
    }
    summarize();
}

int RatingEstimate::rating() const {
    constexpr int step = 10;
    return std::clamp(step * static_cast<int>(std::lround(mean_ / step)), min_elo, max_elo);
}

int RatingEstimate::doubt() const {
    return static_cast<int>(std::lround(std::sqrt(variance_)));
}

void RatingEstimate::summarize() {
    static const Steps points = for_each_step([](double each) { return each; });
    static const Steps squares = for_each_step([](double each) { return each * each; });
    const auto average_of = [this](const Steps& values) {
        return std::transform_reduce(values.begin(), values.end(), chances_.begin(), 0.0) / total_;
    };
    total_ = std::reduce(chances_.begin(), chances_.end());
    mean_ = average_of(points);
    variance_ = std::max(0.0, average_of(squares) - mean_ * mean_);
}

std::vector<RatingPoint> rating_history(std::span<const MatchResult> results) {
    RatingEstimate estimate;
    std::vector<RatingPoint> history;
    history.reserve(results.size());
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
    return {history.empty() ? RatingEstimate().rating() : history.back().rating};
}

}  // namespace parlor::chess
