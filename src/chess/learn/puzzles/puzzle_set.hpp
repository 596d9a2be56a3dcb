#pragma once

#include <chrono>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "chess/learn/puzzles/puzzle.hpp"

namespace parlor::chess::learn {

/// From a table that `csv_line` wrote, and in which no cell needed quotes. A header is passed over.
std::vector<Puzzle> puzzles_in(std::string_view own_table);

/// What is wanted of the next puzzle.
struct PuzzleWish {
    int rating = 0;
    /// Empty for any.
    std::string_view theme{};
    /// Points to add to a puzzle's distance from the rating, so that others come first.
    std::function<int(const Puzzle&)> penalty;
};

/// One of the nearest to the rating. Null if none has the theme.
const Puzzle* pick_puzzle(std::span<const Puzzle> puzzles, const PuzzleWish& wish, Random& random);

/// The same for everyone on that day: a middling one of several moves.
const Puzzle& daily_puzzle(std::span<const Puzzle> built_in, std::chrono::local_days day);

}  // namespace parlor::chess::learn
