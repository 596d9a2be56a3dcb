#pragma once

// What material says about a position, beyond the sum of its weights.

#include <optional>

#include "chess/rules/position.hpp"

namespace parlor::chess::strong {

inline constexpr int full_phase = 24;
inline constexpr int full_scale = 64;
inline constexpr int drawn_scale = 3;

/// From `full_phase` with every knight, bishop, rook and queen on the board to 0 with none.
int game_phase(const Board& board);

/// The factor on `leader`'s endgame advantage, out of `full_scale`. It is lower in drawish endings. At
/// `drawn_scale` or less, a win is so rare that it applies to the whole advantage.
int winnable_scale(const Board& board, Color leader);

/// The edge of the better side in a known draw. It is too small to show, and keeps a piece from being given
/// away.
inline constexpr int drawn_value = 4;

/// For White, in an ending whose result is known. Against a bare king, the value of a win grows as the pawn
/// advances, or as the king is driven to where it can be mated.
std::optional<int> known_value(const Position& position);

}  // namespace parlor::chess::strong
