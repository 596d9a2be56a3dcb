#include "chess/rules/find_move.hpp"

#include "chess/rules/move_generator.hpp"

namespace parlor::chess {
namespace {

Bitboard pawn_reach(const Position& position, Square from) {
    const Color us = position.side_to_move();
    const Bitboard empty = ~position.board().occupied();
    const Bitboard push = forward(us, bit(from)) & empty;
    const Bitboard double_push = forward(us, push & rank_mask(relative_rank(us, 2))) & empty;
    const Bitboard passed = position.en_passant() ? bit(*position.en_passant()) : 0;
    return push | double_push |
           (pawn_attacks(us, bit(from)) & (position.board().pieces(opposite(us)) | passed));
}

/// Whether the move would be allowed if check did not matter.
bool reaches_ignoring_check(const Position& position, Piece piece, Square from, Square to) {
    const Board& board = position.board();
    if (piece.type == PieceType::Pawn) {
        return contains(pawn_reach(position, from), to);
    }
    if (piece.type == PieceType::King) {
        for (const Square rook : SquaresOf(position.castling_rooks() & board.pieces(piece.color))) {
            const Move castling = Move::castling(from, rook);
            if (is_carried_by(castling, from, to) && is_castling_path_clear(board, castling)) {
                return true;
            }
        }
    }
    return contains(attacks(piece, from, board.occupied()) & ~board.pieces(piece.color), to);
}

}  // namespace

bool is_carried_by(Move move, Square from, Square to) {
    return move.from() == from && (move.to() == to || (move.destination() == to && distance(from, to) >= 2));
}

Result<Move, MoveRefusal> find_move(const Position& position, Square from, Square to, PieceType promotion) {
    const std::optional<Piece> piece = position.piece_at(from);
    if (!piece || piece->color != position.side_to_move()) {
        return refuse(MoveRefusal::NoPiece);
    }
    bool reachable = false;
    for (const Move move : position.legal_moves()) {
        if (is_carried_by(move, from, to)) {
            if (move.promotion().value_or(promotion) == promotion) {
                return move;
            }
            reachable = true;
        }
    }
    const bool check_is_why = !reachable && reaches_ignoring_check(position, *piece, from, to);
    return refuse(check_is_why ? MoveRefusal::KingInCheck : MoveRefusal::Unreachable);
}

}  // namespace parlor::chess
