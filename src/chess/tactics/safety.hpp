#pragma once

// What attacks, defends and pins a piece, as a player sees it at a glance.

#include <optional>

#include "chess/rules/position.hpp"

namespace parlor::chess::tactics {

/// The squares that the piece on `square` attacks.
Bitboard reach(const Board& board, Square square);

Bitboard attackers(const Board& board, Color side, Square square);

/// Whether the piece on `square` has a defender, even one that stands behind an attacker.
bool is_defended(const Board& board, Square square);

/// Whether it is attacked, and either undefended or worth more than an attacker.
bool is_exposed(const Board& board, Square square);

/// Whether it is exposed, and would be wherever it went. Its side is to move.
bool is_trapped(const Position& position, Square square);

/// The enemy piece that would attack the piece on `rear`, but for the one on `front`.
std::optional<Square> pinner(const Board& board, Square front, Square rear);

bool is_passed(const Board& board, Square pawn);

/// The king's own pawns on the two ranks before it, on its file and those beside it.
Bitboard cover(const Board& board, Color side);

}  // namespace parlor::chess::tactics
