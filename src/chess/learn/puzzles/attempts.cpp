#include "chess/learn/puzzles/attempts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlor::chess::learn {

std::vector<PuzzleRating> puzzle_ratings(const Attempts& attempts, int start) {
    // Standard deviations. The least keeps the rating moving by about ten points a puzzle.
    constexpr double first_doubt = 200;
    constexpr double least_doubt = 60;
    constexpr double lowest_rating = 400;
    constexpr double per_point = std::numbers::ln10 / 400;

    std::vector<const Attempt*> rated;
    for (const auto& [id, attempt] : attempts) {
        if (attempt.rated) {
            rated.push_back(&attempt);
        }
    }
    std::ranges::stable_sort(rated, {}, &Attempt::time);

    std::vector<PuzzleRating> history{{Timestamp{}, start}};
    double rating = start;
    double variance = first_doubt * first_doubt;
    for (const Attempt* attempt : rated) {
        const double expected = 1 / (1 + std::exp(per_point * (attempt->rating - rating)));
        variance = std::max(least_doubt * least_doubt,
                            1 / (1 / variance + per_point * per_point * expected * (1 - expected)));
        rating =
            std::max(lowest_rating, rating + per_point * variance * ((attempt->solved ? 1 : 0) - expected));
        history.push_back({attempt->time, static_cast<int>(std::lround(rating))});
    }
    return history;
}

}  // namespace parlor::chess::learn
