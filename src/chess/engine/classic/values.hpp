#pragma once

// The classic player's scale. Every value is in millipawns.

#include <array>

#include "chess/rules/board.hpp"

namespace parlor::chess::classic {

inline constexpr int max_plies = 100;

/// Mating at once; each ply of delay costs one.
inline constexpr int mate_value = 50'000;
inline constexpr int slowest_mate_value = mate_value - max_plies;
/// Material alone can exceed `mate_value`, so evaluations are clamped to this.
inline constexpr int max_evaluation = 49'000;

constexpr int piece_value(PieceType type) {
    constexpr std::array values{1000, 3000, 3299, 5000, 10'000, 100'000};
    return values[index(type)];
}

inline constexpr int pawn_value = piece_value(PieceType::Pawn);

/// Knights, bishops, rooks and queens.
inline Bitboard officers(const Board& board, Color color) {
    return board.pieces(color) & ~board.pieces(PieceType::Pawn) & ~board.pieces(PieceType::King);
}

/// The worth of the pieces on `squares`, kings aside.
inline int material(const Board& board, Bitboard squares) {
    int total = 0;
    for (const Square square : SquaresOf(squares & ~board.pieces(PieceType::King))) {
        total += piece_value(board.type_at(square));
    }
    return total;
}

inline int material_lead(const Board& board, Color color) {
    return material(board, board.pieces(color)) - material(board, board.pieces(opposite(color)));
}

}  // namespace parlor::chess::classic
