#include "chess/rules/dead_position.hpp"

#include "chess/rules/attacks.hpp"

namespace parlor::chess {
namespace {

/// The squares that a king could ever walk to from `start`, keeping off `barred`.
Bitboard kings_range(Square start, Bitboard barred) {
    Bitboard range = bit(start);
    for (Bitboard fresh = range; fresh != 0;) {
        Bitboard next = 0;
        for (const Square square : SquaresOf(fresh)) {
            next |= king_attacks(square);
        }
        fresh = next & ~barred & ~range;
        range |= fresh;
    }
    return range;
}

/// Whether nothing of `side`'s but its king can move, and the other king can take none of it.
bool stays_frozen(const Board& board, Color side) {
    const Bitboard fixed = board.occupied() & ~board.pieces(PieceType::King);
    const Bitboard own = fixed & board.pieces(side);
    Bitboard guarded = 0;
    for (const Square square : SquaresOf(own)) {
        const PieceType type = board.type_at(square);
        const Bitboard targets = attacks({side, type}, square, fixed);
        const bool can_move = type == PieceType::Pawn ? !contains(fixed, offset(square, pawn_step(side))) ||
                                                            (targets & fixed & ~own) != 0
                                                      : (targets & ~own) != 0;
        if (can_move) {
            return false;
        }
        guarded |= targets;
    }
    return (kings_range(board.king(opposite(side)), guarded | (fixed & ~own)) & own) == 0;
}

}  // namespace

bool could_mate(const Board& board, Color side) {
    const Bitboard own = board.pieces(side) & ~board.pieces(PieceType::King);
    const Bitboard others = board.pieces(opposite(side)) & ~board.pieces(PieceType::King);
    const Bitboard bishops = board.pieces(PieceType::Bishop);
    if (own == 0) {
        return false;
    }
    // A lone knight, or bishops of one colour, need the king hemmed in by a piece that cannot parry the
    // check.
    if (own == board.pieces(side, PieceType::Knight) && !has_several(own)) {
        return (others & ~board.pieces(PieceType::Queen)) != 0;
    }
    for (const Bitboard shade : {dark_squares, ~dark_squares}) {
        if ((own & bishops & shade) == own) {
            return (others & ~board.straight_sliders() & ~(bishops & shade)) != 0;
        }
    }
    return true;
}

bool is_locked(const Position& position) {
    return !position.en_passant() && stays_frozen(position.board(), Color::White) &&
           stays_frozen(position.board(), Color::Black);
}

}  // namespace parlor::chess
