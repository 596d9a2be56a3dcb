#pragma once

#include <span>
#include <string_view>

#include "chess/rules/position.hpp"

namespace parlor::chess {

/// What the board alone says about a game. Where several hold, the first listed is reported.
enum class Status { Ongoing, Checkmate, Stalemate, InsufficientMaterial, FiftyMoves, Threefold };

inline constexpr int fifty_move_plies = 100;

/// "ongoing", "checkmate", "stalemate", "insufficient", "fifty" or "threefold".
std::string_view name(Status status);

/// Whether the pieces could never give mate: bare kings, one knight, or only bishops on one colour.
bool is_insufficient_material(const Board& board);

/// How often `position` stood before. `history` has the keys of the earlier positions, oldest first.
int count_repetitions(const Position& position, std::span<const Key> history);

/// In `Checkmate` the side to move has lost; every other ending is a draw.
Status status(const Position& position, std::span<const Key> history = {});

}  // namespace parlor::chess
