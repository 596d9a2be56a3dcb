#include "chess/engine/classic/exchange.hpp"

#include <algorithm>

#include "chess/engine/classic/values.hpp"

namespace parlor::chess::classic {
namespace {

/// What `side` gains by taking a piece worth `prize` on `square`, or zero if the capture would lose material.
int best_recapture(const Board& board, Square square, Bitboard occupied, Color side, int prize) {
    const Bitboard attackers = board.attackers(square, occupied) & occupied & board.pieces(side);
    if (attackers == 0) {
        return 0;
    }
    const PieceType cheapest = *std::ranges::find_if(
        piece_types, [&](PieceType type) { return (attackers & board.pieces(type)) != 0; });
    if (prize == piece_value(PieceType::King)) {
        return prize;
    }
    occupied ^= bit(first_square(attackers & board.pieces(cheapest)));
    return std::max(0,
                    prize - best_recapture(board, square, occupied, opposite(side), piece_value(cheapest)));
}

}  // namespace

int immediate_gain(const Position& position, Move move) {
    const auto captured = position.captured_by(move);
    return (captured ? piece_value(*captured) : 0) + piece_value(move.promotion().value_or(PieceType::Pawn)) -
           pawn_value;
}

int exchange_value(const Position& position, Move move) {
    const Board& board = position.board();
    const PieceType lands = move.promotion().value_or(board.type_at(move.from()));
    const Bitboard occupied = board.occupied() & ~bit(move.from()) & ~bit(move.capture_square());
    return immediate_gain(position, move) -
           best_recapture(board, move.to(), occupied, opposite(position.side_to_move()), piece_value(lands));
}

}  // namespace parlor::chess::classic
