#pragma once

#include <vector>

#include "chess/engine/strong/terms.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess::strong {

/// What the tuner last wrote to weights.inc.
const Weights& tuned_weights();

/// The penalty for a king's danger is danger * danger / this in the middle game, and linear in the ending.
inline constexpr int danger_divisor = 512;

/// Mixes bitboards into a number whose high bits all depend on them.
constexpr Key scramble(Bitboard first, Bitboard second) {
    const Key mixed = first * 0x9E3779B97F4A7C15ULL;
    return (mixed ^ (mixed >> 29U) ^ second) * 0xBF58476D1CE4E5B9ULL;
}

/// Judges quiet positions. It caches pawn structures, so each thread has its own.
class Evaluator {
public:
    /// For the side to move, within `max_evaluation`.
    int operator()(const Position& position);

private:
    struct Structure {
        Bitboard white = 0;  ///< pawns and king
        Bitboard black = 0;
        Bitboard kings = 0;
        Weight value;
    };

    static constexpr int cache_bits = 13;

    static int evaluate(Evaluator& self, const Position& position);
    Weight structure_value(const Board& board);

    std::vector<Structure> structures_ = std::vector<Structure>(1U << cache_bits);
};

}  // namespace parlor::chess::strong
