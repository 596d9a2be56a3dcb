#pragma once

// Positions in which a side can never give mate, however badly the other plays.

#include "chess/rules/position.hpp"

namespace parlor::chess {

/// Whether `side` has the pieces for a mate, with the other side's help.
bool could_mate(const Board& board, Color side);

/// Whether only the kings can move, now and for ever: all else is blocked, and neither king can reach
/// anything to take.
bool is_locked(const Position& position);

}  // namespace parlor::chess
