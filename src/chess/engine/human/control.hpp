#pragma once

#include <array>

#include "chess/rules/board.hpp"

namespace parlor::chess::human {

/// The squares that one side attacks or defends.
struct Control {
    std::array<Bitboard, piece_types.size()> by{};
    Bitboard once = 0;   ///< or more often
    Bitboard twice = 0;  ///< likewise

    Control(const Board& board, Color color) {
        const Bitboard pawns = forward(color, board.pieces(color, PieceType::Pawn));
        add(PieceType::Pawn, west(pawns));
        add(PieceType::Pawn, east(pawns));
        for (const Square square : SquaresOf(board.pieces(color) & ~board.pieces(PieceType::Pawn))) {
            const PieceType type = board.type_at(square);
            add(type, attacks({color, type}, square, board.occupied()));
        }
    }

    Bitboard of(PieceType type) const { return by[index(type)]; }

    /// 0, 1, or 2 for more.
    int times(Square square) const {
        return (contains(once, square) ? 1 : 0) + (contains(twice, square) ? 1 : 0);
    }

    /// The index of the cheapest piece that reaches `square`, or 6 if none does.
    int cheapest(Square square) const {
        int type = 0;
        while (type < std::ssize(by) && !contains(by[type], square)) {
            ++type;
        }
        return type;
    }

private:
    void add(PieceType type, Bitboard squares) {
        by[index(type)] |= squares;
        twice |= once & squares;
        once |= squares;
    }
};

/// The pieces of `color`, but for the king, that are attacked and either undefended, outnumbered pawns, or
/// worth more than an attacker.
inline Bitboard endangered(const Board& board, Color color, const Control& own, const Control& enemy) {
    const Bitboard by_pawns = enemy.of(PieceType::Pawn);
    const Bitboard by_minors = by_pawns | enemy.of(PieceType::Knight) | enemy.of(PieceType::Bishop);
    const Bitboard pawns = board.pieces(PieceType::Pawn);
    const Bitboard outnumbered = pawns & enemy.twice & ~own.twice & ~own.of(PieceType::Pawn);
    return board.pieces(color) & ~board.pieces(PieceType::King) &
           ((enemy.once & ~own.once) | outnumbered | (by_pawns & ~pawns) |
            (by_minors & board.straight_sliders()) |
            (enemy.of(PieceType::Rook) & board.pieces(PieceType::Queen)));
}

}  // namespace parlor::chess::human
