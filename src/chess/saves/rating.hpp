#pragma once

// The player's rating, on the scale of the levels. It is not saved: it is worked out afresh from the results.

#include <span>
#include <vector>

#include "chess/saves/results.hpp"

namespace parlor::chess {

/// How likely each rating is, given the games so far. The estimate moves far while little is known, and
/// then settles; it never freezes, since a player is taken to change a little with every game.
class RatingEstimate {
public:
    /// Takes a newcomer to be weak, but rules nothing out.
    RatingEstimate();

    void learn(int opponent_rating, Verdict verdict);

    /// To the nearest ten, and among those at which the computer plays, so that "match me" has this very
    /// rating.
    int rating() const;
    /// The standard deviation.
    int doubt() const;

private:
    void summarize();

    /// For each step of rating. They add up to `total_`.
    std::vector<double> chances_;
    double total_ = 1;
    double mean_ = 0;
    double variance_ = 0;
};

struct RatingPoint {
    Timestamp time;
    int rating = 0;
    int doubt = 0;
};

/// The estimate after each rated result, oldest first like `results`. A result is rated if the opponent had
/// a rating, unless it is a win or a draw that was assisted.
std::vector<RatingPoint> rating_history(std::span<const MatchResult> results);

/// The opponent that the player should beat as often as not.
Matched matched_to(std::span<const MatchResult> results);

}  // namespace parlor::chess
