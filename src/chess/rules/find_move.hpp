#pragma once

#include "base/result.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess {

enum class MoveRefusal {
    NoPiece,      ///< the side to move has nothing on the first square
    Unreachable,  ///< the piece does not move that way, or is blocked
    KingInCheck,  ///< the king would be left in check, or would castle out of or through it
};

/// Whether carrying a piece from `from` to `to` means `move`, promotion aside. Castling is the king
/// carried onto its rook, or two or more squares to where it lands.
bool is_carried_by(Move move, Square from, Square to);

/// The legal move that carries the piece on `from` to `to`. A pawn that promotes becomes `promotion`.
Result<Move, MoveRefusal> find_move(const Position& position, Square from, Square to,
                                    PieceType promotion = PieceType::Queen);

}  // namespace parlor::chess
