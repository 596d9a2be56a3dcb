#include "chess/tactics/safety.hpp"

#include <algorithm>

#include "chess/tactics/material.hpp"

namespace parlor::chess::tactics {

Bitboard reach(const Board& board, Square square) {
    return attacks(*board.piece_at(square), square, board.occupied());
}

Bitboard attackers(const Board& board, Color side, Square square) {
    return board.attackers(square, board.occupied()) & board.pieces(side);
}

bool is_defended(const Board& board, Square square) {
    const Color side = board.piece_at(square)->color;
    const Bitboard sliders =
        attackers(board, opposite(side), square) & (board.diagonal_sliders() | board.straight_sliders());
    return (board.attackers(square, board.occupied() ^ sliders) & board.pieces(side)) != 0;
}

bool is_exposed(const Board& board, Square square) {
    const Piece piece = *board.piece_at(square);
    const Bitboard enemies = attackers(board, opposite(piece.color), square);
    for (const Square enemy : SquaresOf(enemies)) {
        if (worth(board.type_at(enemy)) < worth(piece.type)) {
            return true;
        }
    }
    return enemies != 0 && !is_defended(board, square);
}

bool is_trapped(const Position& position, Square square) {
    const Board& board = position.board();
    if (position.in_check() || !is_exposed(board, square) ||
        pinner(board, square, board.king(position.side_to_move()))) {
        return false;
    }
    return std::ranges::none_of(position.legal_moves(), [&](Move move) {
        if (move.from() != square) {
            return false;
        }
        const auto taken = position.captured_by(move);
        return (taken && worth(*taken) >= worth(board.type_at(square))) ||
               !is_exposed(position.play(move).board(), move.destination());
    });
}

std::optional<Square> pinner(const Board& board, Square front, Square rear) {
    const Bitboard enemies = board.pieces(opposite(board.piece_at(rear)->color));
    const Bitboard held_off = board.attackers(rear, board.occupied() ^ bit(front)) &
                              ~board.attackers(rear, board.occupied()) & enemies;
    return held_off == 0 ? std::nullopt : std::optional(first_square(held_off));
}

bool is_passed(const Board& board, Square pawn) {
    const Color side = board.piece_at(pawn)->color;
    for (Bitboard row = bit(pawn) | west(bit(pawn)) | east(bit(pawn)); row != 0;) {
        row = forward(side, row);
        if ((row & board.pieces(opposite(side), PieceType::Pawn)) != 0) {
            return false;
        }
    }
    return true;
}

Bitboard cover(const Board& board, Color side) {
    const Bitboard king = bit(board.king(side));
    const Bitboard near = forward(side, king | west(king) | east(king));
    return (near | forward(side, near)) & board.pieces(side, PieceType::Pawn);
}

}  // namespace parlor::chess::tactics
