#pragma once

// What the start of a line achieves, where it wins no material. These say only what happens on the board.
// Whether it matters is for the caller, who has the evaluations.

#include <vector>

#include "chess/tactics/idea.hpp"

namespace parlor::chess::tactics {

/// The attacker's ideas, the weightiest first.
std::vector<Idea> plans_in(const Combination& line);

/// Whether the promotion of the pawn that starts on `pawn` can be put down to the first move: that moves the
/// pawn, or moves a piece while no other pawn is further on.
bool speeds_pawn(const Combination& line, Square pawn);

/// Whether the side can still castle, or its king has reached a wing at home.
bool keeps_castling(const Position& position, Color side);

/// How many of the attacker's first `moves` give check.
int checks_within(const Combination& line, int moves);

}  // namespace parlor::chess::tactics
