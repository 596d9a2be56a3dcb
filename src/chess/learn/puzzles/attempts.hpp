#pragma once

// The player's first tries at puzzles, and the rating that follows from them.

#include <map>
#include <string>
#include <vector>

#include "chess/play/timestamp.hpp"

namespace parlor::chess::learn {

struct Attempt {
    Timestamp time{};
    /// With no wrong move and no hint.
    bool solved = false;
    /// Whether it counts for the player's rating.
    bool rated = false;
    /// The puzzle's, as they were then.
    int rating = 0;
    std::string themes{};

    bool operator==(const Attempt&) const = default;
};

/// By the puzzle's id.
using Attempts = std::map<std::string, Attempt, std::less<>>;

struct PuzzleRating {
    Timestamp time;
    int rating;
};

/// By Glicko's formula: `start`, and then the rating after each rated attempt, oldest first.
std::vector<PuzzleRating> puzzle_ratings(const Attempts& attempts, int start);

}  // namespace parlor::chess::learn
