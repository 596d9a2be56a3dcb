#pragma once

#include "chess/rules/position.hpp"

namespace parlor::chess::classic {

// Each of these is one side's total for a group of terms, in millipawns.

/// Doubled and isolated pawns.
int pawn_structure(const Board& board, Color color);
/// A king that stands where castling puts it, with no rook shut in beside it.
int king_shelter(const Board& board, Color color);
/// Mobility, and each centre square that is occupied or attacked.
int activity(const Board& board, Color color);
/// Blocked bishops, knights on the rim, rooks on open files, and nearness to the enemy king.
int placement(const Board& board, Color color);

/// Judges the positions of one search. Trades are counted from that search's root.
class Evaluator {
public:
    explicit Evaluator(const Position& root);

    /// Millipawns for the side to move, within `max_evaluation`.
    int operator()(const Position& position) const;

private:
    int trade_value(const Board& board) const;

    Color searcher_;
    int own_officers_;
    int enemy_officers_;
    int value_per_trade_ = 0;
};

}  // namespace parlor::chess::classic
