#pragma once

#include <cstddef>
#include <optional>

#include "chess/play/roster.hpp"

namespace parlor::chess {

/// A position whose pieces keep their identity from one ply of a game to the next, so that a board can
/// animate the difference. Making one replays the game, so keep it from one render to the next.
struct TrackedPosition {
    TrackedPosition() : TrackedPosition(Position::initial()) {}
    /// `lead_in` is the move that led to it, if that is to be marked.
    explicit TrackedPosition(const Position& alone, std::optional<Move> lead_in = std::nullopt)
        : TrackedPosition(Game(alone), lead_in) {}
    /// The end of `game`. `lead_in` is marked as the last move of a game that has none.
    explicit TrackedPosition(const Game& game, std::optional<Move> lead_in = std::nullopt);

    /// After the first `plies` moves of `game`.
    static TrackedPosition at(const Game& game, std::size_t plies);

    Position position;
    Roster pieces;
    std::optional<Move> last_move;
};

}  // namespace parlor::chess
