#pragma once

// What the classic player needs in order to finish a won ending, whose mate or promotion lies beyond
// its horizon.

#include "chess/rules/position.hpp"

namespace parlor::chess::classic {

/// Whether the side to move has a piece other than pawns, and the other side only its king.
bool faces_bare_king(const Position& position);

/// Millipawns for `color`'s progress: pawns advanced, and the enemy king confined and approached.
/// Zero unless `lead`, its material lead, is a pawn or more and the enemy has at most a rook's worth of
/// pieces other than pawns.
int finishing_bonus(const Board& board, Color color, int lead);

}  // namespace parlor::chess::classic
