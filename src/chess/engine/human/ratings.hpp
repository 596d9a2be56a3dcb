#pragma once

// The model learns eight ratings, each from the players within half a step of it, and works out the others
// from those.

#include <algorithm>
#include <vector>

namespace parlor::chess::human {

inline constexpr int learnt_ratings = 8;
inline constexpr int rating_step = 200;

/// From 850 at 0 to 2250.
constexpr int learnt_rating(int number) {
    return 850 + number * rating_step;
}

constexpr int nearest_learnt(int rating) {
    return std::clamp((rating - learnt_rating(0) + rating_step / 2) / rating_step, 0, learnt_ratings - 1);
}

/// The scores at any rating, given `scores_at(number)` for the learnt ones. Below the lowest they go on
/// changing as they do over the first three steps. Above the highest they stay as they are.
template <class ScoresAt>
std::vector<int> blend_ratings(int rating, const ScoresAt& scores_at) {
    rating = std::min(rating, learnt_rating(learnt_ratings - 1));
    const int low = std::max((rating - learnt_rating(0)) / rating_step, 0);
    const int steps = rating < learnt_rating(0) ? 3 : 1;
    std::vector<int> scores = scores_at(low);
    if (const int beyond = rating - learnt_rating(low); beyond != 0) {
        std::ranges::transform(scores, scores_at(low + steps), scores.begin(), [&](int here, int there) {
            return here + (there - here) * beyond / (steps * rating_step);
        });
    }
    return scores;
}

}  // namespace parlor::chess::human
