#include "chess/engine/classic/endgame.hpp"

#include <algorithm>

#include "chess/engine/classic/values.hpp"

namespace parlor::chess::classic {
namespace {

// Millipawns.
constexpr int mating_lead = 4000;
constexpr int pawn_per_rank_advanced = 40;
constexpr int king_per_step_from_centre = 60;
constexpr int king_per_step_closer = 30;
constexpr int king_per_square_denied = 10;

int steps_from_centre(Square square) {
    return std::max(3 - file_of(square), file_of(square) - 4) +
           std::max(3 - rank_of(square), rank_of(square) - 4);
}

/// The squares that the king could walk to if `hunter` stood still.
Bitboard king_cage(const Board& board, Color hunter) {
    Bitboard cage = board.pieces(opposite(hunter), PieceType::King);
    Bitboard guarded = 0;
    for (const Square from : SquaresOf(board.pieces(hunter))) {
        guarded |= attacks({hunter, board.type_at(from)}, from, board.occupied() ^ cage);
    }
    for (Bitboard before = 0; cage != before;) {
        before = cage;
        const Bitboard wide = cage | west(cage) | east(cage);
        cage |= (wide | forward(Color::White, wide) | forward(Color::Black, wide)) & ~guarded;
    }
    return cage;
}

int king_hunt(const Board& board, Color hunter) {
    const Square king = board.king(hunter);
    const Square quarry = board.king(opposite(hunter));
    const int closeness = 14 - file_distance(king, quarry) - rank_distance(king, quarry);
    return king_per_step_from_centre * steps_from_centre(quarry) + king_per_step_closer * closeness +
           king_per_square_denied * count(~king_cage(board, hunter));
}

}  // namespace

bool faces_bare_king(const Position& position) {
    const Color us = position.side_to_move();
    return !has_several(position.board().pieces(opposite(us))) && officers(position.board(), us) != 0;
}

int finishing_bonus(const Board& board, Color color, int lead) {
    if (lead < pawn_value ||
        material(board, officers(board, opposite(color))) > piece_value(PieceType::Rook)) {
        return 0;
    }
    int bonus = lead >= mating_lead ? king_hunt(board, color) : 0;
    for (const Square pawn : SquaresOf(board.pieces(color, PieceType::Pawn))) {
        bonus += pawn_per_rank_advanced * (relative_rank(color, rank_of(pawn)) - 1);
    }
    return bonus;
}

}  // namespace parlor::chess::classic
