#pragma once

#include <iosfwd>
#include <span>

#include "chess/learn/puzzles/puzzle.hpp"

namespace parlor::chess::tools {

/// Fits the points of `learn::predicted_rating` to the first, third and so on of `puzzles`, and writes them
/// as difficulty.inc has them.
Result<void> fit_rating(std::span<const learn::Puzzle> puzzles, std::ostream& out);

}  // namespace parlor::chess::tools
