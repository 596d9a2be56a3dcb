#pragma once

// The strong engine's scale. Values are in the units of the tuned weights, for the side to move.

#include <cstdlib>

#include "chess/engine/search.hpp"

namespace parlor::chess::strong {

inline constexpr int max_plies = 120;

/// Mating at once; each ply of delay costs one.
inline constexpr int mate_value = 32'000;
inline constexpr int slowest_mate_value = mate_value - 2 * max_plies;
inline constexpr int infinite_value = mate_value + 1;
inline constexpr int max_evaluation = 20'000;

/// Fitted so that a score in centipawns gives the same winning chances as Stockfish's.
inline constexpr int centipawns_per_100_units = 104;

constexpr bool is_mate(int value) {
    return value >= slowest_mate_value || value <= -slowest_mate_value;
}

inline Score to_score(int value) {
    if (!is_mate(value)) {
        return {.centipawns = value * centipawns_per_100_units / 100};
    }
    const int moves = (mate_value - std::abs(value) + 1) / 2;
    return {.centipawns = value, .mate_in = value > 0 ? moves : -moves};
}

}  // namespace parlor::chess::strong
