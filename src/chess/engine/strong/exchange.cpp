#include "chess/engine/strong/exchange.hpp"

namespace parlor::chess::strong {
namespace {

PieceType cheapest_of(const Board& board, Bitboard squares) {
    for (const PieceType type : piece_types) {
        if ((squares & board.pieces(type)) != 0) {
            return type;
        }
    }
    return PieceType::King;
}

}  // namespace

bool exchange_wins(const Position& position, Move move, int threshold) {
    if (move.is_castling()) {
        return threshold <= 0;
    }
    const Board& board = position.board();
    const auto captured = position.captured_by(move);
    const PieceType lands = move.promotion().value_or(board.type_at(move.from()));

    // What the side that has just captured has to spare, if the exchange ends here.
    int surplus = (captured ? trade_value(*captured) : 0) + trade_value(lands) -
                  trade_value(board.type_at(move.from())) - threshold;
    if (surplus < 0 || surplus >= trade_value(lands)) {
        return surplus >= 0;
    }
    surplus -= trade_value(lands);

    Bitboard occupied = board.occupied() & ~bit(move.from()) & ~bit(move.capture_square());
    Bitboard attackers = board.attackers(move.to(), occupied) & occupied;
    Color side = opposite(position.side_to_move());
    // `side` loses the exchange unless it captures.
    while ((attackers & board.pieces(side)) != 0) {
        const Bitboard own = attackers & board.pieces(side);
        const PieceType cheapest = cheapest_of(board, own);
        if (cheapest == PieceType::King && attackers != own) {
            break;
        }
        side = opposite(side);
        surplus = -surplus - 1 - trade_value(cheapest);
        if (surplus >= 0) {
            break;
        }
        occupied ^= bit(first_square(own & board.pieces(cheapest)));
        attackers |= (bishop_attacks(move.to(), occupied) & board.diagonal_sliders()) |
                     (rook_attacks(move.to(), occupied) & board.straight_sliders());
        attackers &= occupied;
    }
    return side != position.side_to_move();
}

}  // namespace parlor::chess::strong
