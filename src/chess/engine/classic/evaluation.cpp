#include "chess/engine/classic/evaluation.hpp"

#include <algorithm>

#include "chess/engine/classic/endgame.hpp"
#include "chess/engine/classic/values.hpp"

namespace parlor::chess::classic {
namespace {

// Millipawns.
constexpr int doubled_pawn = -500;
constexpr int isolated_pawn = -200;
constexpr int castled_king_side = 100;
constexpr int castled_queen_side = 10;
constexpr int trade_when_ahead = 200;
constexpr int trade_when_behind = -100;
constexpr int centre_square = 13;
constexpr int mobility_per_move = 1;
constexpr int blocked_bishop = -40;
constexpr int knight_on_rim = -13;
constexpr int tropism_per_step = 6;
constexpr int rook_on_open_file = 2;

constexpr Bitboard centre = (file_mask(3) | file_mask(4)) & (rank_mask(3) | rank_mask(4));
constexpr Bitboard rim = file_mask(0) | file_mask(7) | rank_mask(0) | rank_mask(7);

/// The first-rank square of each file that `set` touches.
constexpr Bitboard files_of(Bitboard set) {
    set |= set >> 32;
    set |= set >> 16;
    set |= set >> 8;
    return set & rank_mask(0);
}

int placement_of(const Board& board, Piece piece, Square square) {
    switch (piece.type) {
        case PieceType::Knight:
            return contains(rim, square) ? knight_on_rim : 0;
        case PieceType::Bishop: {
            const Bitboard ahead = pawn_attacks(piece.color, bit(square));
            const bool blocked = ahead != 0 && (ahead & ~board.pieces(piece.color, PieceType::Pawn)) == 0;
            return blocked ? blocked_bishop : 0;
        }
        case PieceType::Rook:
            return (board.pieces(PieceType::Pawn) & file_mask(file_of(square))) == 0 ? rook_on_open_file : 0;
        default:
            return 0;
    }
}

int positional_value(const Board& board, Color color) {
    return pawn_structure(board, color) + king_shelter(board, color) + activity(board, color) +
           placement(board, color);
}

}  // namespace

int pawn_structure(const Board& board, Color color) {
    const Bitboard pawns = board.pieces(color, PieceType::Pawn);
    const Bitboard files = files_of(pawns);
    const Bitboard lonely_files = (files & ~west(files) & ~east(files)) * file_mask(0);
    return doubled_pawn * (count(pawns) - count(files)) + isolated_pawn * count(pawns & lonely_files);
}

int king_shelter(const Board& board, Color color) {
    const Square king = board.king(color);
    const Bitboard home = rank_mask(relative_rank(color, 0));
    // Against king and pawns there is nothing to shelter from, and the king is needed elsewhere.
    if (!contains(home, king) || officers(board, opposite(color)) == 0) {
        return 0;
    }
    const Bitboard rooks = board.pieces(color, PieceType::Rook) & home;
    const Bitboard west_of_king = bit(king) - 1;
    if (file_of(king) >= 6 && (rooks & ~west_of_king) == 0) {
        return castled_king_side;
    }
    return file_of(king) <= 2 && (rooks & west_of_king) == 0 ? castled_queen_side : 0;
}

int activity(const Board& board, Color color) {
    const Bitboard own = board.pieces(color);
    const Bitboard enemy = board.pieces(opposite(color));
    const Bitboard pawns = board.pieces(color, PieceType::Pawn);
    const Bitboard advanced = forward(color, pawns);
    const Bitboard pushes = advanced & ~board.occupied();
    const Bitboard double_pushes =
        forward(color, pushes & rank_mask(relative_rank(color, 2))) & ~board.occupied();

    int moves = count(pushes | double_pushes | (west(advanced) & enemy)) + count(east(advanced) & enemy);
    Bitboard held = own | pawn_attacks(color, pawns);
    for (const Square from : SquaresOf(own & ~pawns)) {
        const Bitboard reach = attacks({color, board.type_at(from)}, from, board.occupied());
        moves += count(reach & ~own);
        held |= reach;
    }
    return mobility_per_move * moves + centre_square * count(held & centre);
}

int placement(const Board& board, Color color) {
    const Square enemy_king = board.king(opposite(color));
    int total = 0;
    for (const Square square : SquaresOf(officers(board, color))) {
        total += tropism_per_step * (7 - distance(square, enemy_king)) +
                 placement_of(board, {color, board.type_at(square)}, square);
    }
    return total;
}

Evaluator::Evaluator(const Position& root)
    : searcher_(root.side_to_move()),
      own_officers_(count(officers(root.board(), searcher_))),
      enemy_officers_(count(officers(root.board(), opposite(searcher_)))) {
    const int lead = material_lead(root.board(), searcher_);
    if (lead >= pawn_value) {
        value_per_trade_ = trade_when_ahead;
    } else if (lead <= -pawn_value) {
        value_per_trade_ = trade_when_behind;
    }
}

int Evaluator::trade_value(const Board& board) const {
    if (value_per_trade_ == 0) {
        return 0;
    }
    const int trades = std::min(own_officers_ - count(officers(board, searcher_)),
                                enemy_officers_ - count(officers(board, opposite(searcher_))));
    return value_per_trade_ * std::max(trades, 0);
}

int Evaluator::operator()(const Position& position) const {
    const Board& board = position.board();
    const Color enemy = opposite(searcher_);
    const int lead = material_lead(board, searcher_);
    const int value = lead + trade_value(board) + positional_value(board, searcher_) -
                      positional_value(board, enemy) + finishing_bonus(board, searcher_, lead) -
                      finishing_bonus(board, enemy, -lead);
    return std::clamp(position.side_to_move() == searcher_ ? value : -value, -max_evaluation, max_evaluation);
}

}  // namespace parlor::chess::classic
