#pragma once

// What the move generator can do with the moves it finds. It hands over whole sets of destinations,
// so counting never has to visit a single move.

#include "chess/rules/bitboard.hpp"
#include "chess/rules/move_list.hpp"

namespace parlor::chess {

struct MoveCollector {
    MoveList& moves;

    void add(Move move) const { moves.push_back(move); }

    void add_piece_moves(Square from, Bitboard targets) const {
        for (const Square to : SquaresOf(targets)) {
            moves.push_back({from, to});
        }
    }

    /// Each pawn comes from `step` before its target.
    void add_pawn_moves(int step, Bitboard targets) const {
        for (const Square to : SquaresOf(targets)) {
            moves.push_back({offset(to, -step), to});
        }
    }

    void add_promotions(int step, Bitboard targets) const {
        using enum PieceType;
        for (const Square to : SquaresOf(targets)) {
            for (const PieceType type : {Queen, Knight, Rook, Bishop}) {
                moves.push_back(Move::promoting(offset(to, -step), to, type));
            }
        }
    }
};

struct MoveCounter {
    int& total;

    void add(Move /*move*/) const { ++total; }
    void add_piece_moves(Square /*from*/, Bitboard targets) const { total += count(targets); }
    void add_pawn_moves(int /*step*/, Bitboard targets) const { total += count(targets); }
    void add_promotions(int /*step*/, Bitboard targets) const { total += 4 * count(targets); }
};

struct MoveDetector {
    bool& found;

    void add(Move /*move*/) const { found = true; }
    void add_piece_moves(Square /*from*/, Bitboard targets) const { found |= targets != 0; }
    void add_pawn_moves(int /*step*/, Bitboard targets) const { found |= targets != 0; }
    void add_promotions(int /*step*/, Bitboard targets) const { found |= targets != 0; }
};

}  // namespace parlor::chess
