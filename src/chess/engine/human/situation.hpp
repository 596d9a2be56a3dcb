#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "chess/rules/game.hpp"

namespace parlor::chess::human {

/// A move that has been played, with what the board no longer shows.
struct PastMove {
    Move move;
    PieceType piece;
    std::optional<PieceType> captured;
};

/// How many plies back the model looks.
inline constexpr std::size_t remembered_plies = 4;

/// The last moves before `game.positions()[ply]`, newest first. They stop at a pass.
std::vector<PastMove> recent_moves(const Game& game, std::size_t ply);

/// What a player has in mind when it is their turn.
struct Situation {
    const Position& position;
    std::span<const Key> history;  ///< as `Game::history`
    std::span<const PastMove> recent;
};

}  // namespace parlor::chess::human
