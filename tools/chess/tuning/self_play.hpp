#pragma once

// The positions that the tuner learns from, and the games that they come from.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "chess/engine/strong/engine.hpp"

namespace parlor::chess::tools {

/// A quiet position from a game. Its value and result are for White.
struct Sample {
    Position position;
    int centipawns = 0;
    int half_points = 1;  ///< 0 for a loss, 1 for a draw, 2 for a win

    bool operator==(const Sample&) const = default;
};

/// "FEN;centipawns;half points".
std::string to_line(const Sample& sample);
Result<Sample> parse_sample(std::string_view line);

/// From 0 to 1. A lead of `units_per_log_odds` multiplies the odds by e.
double winning_chance(double units, double units_per_log_odds);

/// White's chance of winning at each of a game's samples. It blends the sample's own search with the next
/// sample's target, which counts for `foresight`; the last is the game's result. So 0 trusts the searches
/// alone, and 1 the results.
std::vector<double> targets_of(std::span<const Sample> game, double foresight, double units_per_log_odds);

/// One game of the strong engine against itself at about `nodes` a move, after a few random moves.
std::vector<Sample> play_itself(strong::Engine& engine, std::uint64_t nodes, std::uint64_t seed);

}  // namespace parlor::chess::tools
