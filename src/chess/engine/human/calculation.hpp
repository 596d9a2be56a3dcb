#pragma once

#include <array>
#include <span>
#include <vector>

#include "chess/engine/human/features.hpp"
#include "chess/engine/human/situation.hpp"
#include "chess/engine/strong/engine.hpp"

namespace parlor::chess::human {

/// The plies to which the moves that come to mind are searched.
inline constexpr int calculated_plies = 4;

/// Where a legal move is among `moves`, which is also where its score and its glance are.
inline std::size_t place_of(Move move, const MoveList& moves) {
    return static_cast<std::size_t>(std::ranges::find(moves, move) - moves.begin());
}

/// A move that a player would calculate.
struct Candidate {
    std::size_t place;  ///< among the legal moves
    /// Its centipawns for the player after one ply, two, and so on. A mate is a little under
    /// `candidate_mate`.
    std::array<int, calculated_plies> values;
};

inline constexpr int candidate_mate = 3000;

int candidate_value(Score score);

/// Searches the moves with the highest `scores`, and the engine's own choice. They come highest score first.
/// The engine is cleared first, so the answer depends on nothing else.
std::vector<Candidate> calculate(const Situation& situation, std::span<const int> scores,
                                 strong::Engine& engine);

/// Describes the candidates, in their order, by how intuition and each depth of search rate them.
/// Any change to the features needs new weights.
void ask_calculation(const Position& position, int rating, std::span<const int> scores,
                     std::span<const Candidate> candidates, Question& question);

/// From 0 to 1000: the player's share of the points at a lead of `centipawns`, roughly.
int expectation(int centipawns);

}  // namespace parlor::chess::human
