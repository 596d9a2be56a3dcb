#pragma once

#include "chess/rules/piece.hpp"
#include "chess/rules/square.hpp"

namespace parlor::chess::strong {

/// A legal position of king and pawn against king.
struct PawnEnding {
    Color attacker;
    Square pawn;
    Square attacking_king;
    Square defending_king;
    Color side_to_move;
};

/// Whether the pawn wins against best play. The first call solves the ending, in about a millisecond.
bool is_won(const PawnEnding& ending);

}  // namespace parlor::chess::strong
