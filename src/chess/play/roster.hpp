#pragma once

#include <vector>

#include "chess/rules/game.hpp"

namespace parlor::chess {

/// One of the pieces that a game started with, followed through its moves.
struct TrackedPiece {
    Piece piece;    ///< what it is now: a promoted pawn is the same piece with another type
    Square square;  ///< where it stands, or stood when it was taken
    bool captured = false;

    bool operator==(const TrackedPiece&) const = default;
};

/// A piece's index is its identity: it is the same at every ply of a game.
using Roster = std::vector<TrackedPiece>;

/// The pieces after all the moves of `game`.
Roster track_pieces(const Game& game);

/// White's material less Black's, as players count it: 1, 3, 3, 5 and 9.
int white_lead_in_pawns(const Board& board);

}  // namespace parlor::chess
