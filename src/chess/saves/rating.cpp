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

double points_at(std::size_t step) {
    return static_cast<double>(step * rating_step_points);
}

/// By Elo's formula, the odds of a win are the ratio of the players' strengths.
double strength_of(double points) {
    return std::pow(10, points / 400);
}

/// A draw is half a win and half a loss.
double chance_of(Verdict verdict, double strength, double opponent_strength) {
    const double win = strength / (strength + opponent_strength);
    if (verdict == Verdict::Draw) {
        return std::sqrt(win * (1 - win));
    }
    return verdict == Verdict::Win ? win : 1 - win;
}

}  // namespace

RatingEstimate::RatingEstimate() : chances_(rating_steps) {
    for (std::size_t step = 0; step < chances_.size(); ++step) {
        chances_[step] = std::exp(-std::abs(points_at(step) - newcomer_points) / newcomer_spread_points);
    }
    normalize();
}

void RatingEstimate::learn(int opponent_rating, Verdict verdict) {
    static const auto strengths = [] {
        std::array<double, rating_steps> of_steps{};
        for (std::size_t step = 0; step < rating_steps; ++step) {
            of_steps[step] = strength_of(points_at(step));
        }
        return of_steps;
    }();
    const double opponent_strength = strength_of(opponent_rating);
    drift();
    for (std::size_t step = 0; step < chances_.size(); ++step) {
        chances_[step] *= chance_of(verdict, strengths[step], opponent_strength);
    }
    normalize();
}

int RatingEstimate::rating() const {
    return static_cast<int>(std::lround(mean()));
}

int RatingEstimate::doubt() const {
    const double middle = mean();
    double variance = 0;
    for (std::size_t step = 0; step < chances_.size(); ++step) {
        variance += chances_[step] * std::pow(points_at(step) - middle, 2);
    }
    return static_cast<int>(std::lround(std::sqrt(variance)));
}

double RatingEstimate::mean() const {
    double sum = 0;
    for (std::size_t step = 0; step < chances_.size(); ++step) {
        sum += chances_[step] * points_at(step);
    }
    return sum;
}

void RatingEstimate::drift() {
    double below_before = chances_.front();
    for (std::size_t step = 1; step < chances_.size(); ++step) {
        const double upwards = drift_chance * (below_before - chances_[step]);
        below_before = chances_[step];
        chances_[step] += upwards;
        chances_[step - 1] -= upwards;
    }
}

void RatingEstimate::normalize() {
    const double total = std::accumulate(chances_.begin(), chances_.end(), 0.0);
    for (double& chance : chances_) {
        chance /= total;
    }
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
