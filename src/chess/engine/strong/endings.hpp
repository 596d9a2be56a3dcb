#pragma once

// What material says about a position, beyond the sum of its weights.

#include <optional>

#include "chess/rules/position.hpp"

namespace parlor::chess::strong {

inline constexpr int full_phase = 24;
inline constexpr int full_scale = 64;

/// From `full_phase` with every knight, bishop, rook and queen on the board to 0 with none.
int game_phase(const Board& board);

/// The factor on `leader`'s endgame advantage, out of `full_scale`. It is lower in drawish endings.
int winnable_scale(const Board& board, Color leader);

/// For White, if one side has a bare king and the other can force mate: a value that grows as the king is
/// driven to where it can be mated.
std::optional<int> mating_value(const Board& board);

}  // namespace parlor::chess::strong
