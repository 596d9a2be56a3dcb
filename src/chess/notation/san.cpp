#include "chess/notation/san.hpp"

#include "chess/notation/text.hpp"

namespace parlor::chess {
namespace {

/// SAN's disambiguation: the file, the rank or both, if another piece of the same type can reach the square.
std::string disambiguation(const Position& position, Move move) {
    const Board& board = position.board();
    if (!has_several(board.attackers(move.to(), board.occupied()) &
                     board.pieces(position.side_to_move(), board.type_at(move.from())))) {
        return {};  // the usual case, which needs no list of moves
    }
    Bitboard rivals = 0;
    for (const Move other : position.legal_moves()) {
        if (other != move && other.to() == move.to() &&
            board.type_at(other.from()) == board.type_at(move.from())) {
            rivals |= bit(other.from());
        }
    }
    if (rivals == 0) {
        return {};
    }
    if ((rivals & file_mask(file_of(move.from()))) == 0) {
        return {file_letter(move.from())};
    }
    if ((rivals & rank_mask(rank_of(move.from()))) == 0) {
        return {rank_digit(move.from())};
    }
    return name(move.from());
}

std::string san_without_check(const Position& position, Move move) {
    if (move.is_castling()) {
        return move.is_king_side_castling() ? "O-O" : "O-O-O";
    }
    const PieceType type = position.board().type_at(move.from());
    const bool captures = position.captured_by(move).has_value();
    std::string text;
    if (type != PieceType::Pawn) {
        text = piece_letter(type) + disambiguation(position, move);
    } else if (captures) {
        text = file_letter(move.from());
    }
    text += (captures ? "x" : "") + name(move.to());
    if (const auto promotion = move.promotion()) {
        text += {'=', piece_letter(*promotion)};
    }
    return text;
}

}  // namespace

std::string to_san(const Position& position, Move move) {
    if (move == null_move) {
        return "--";
    }
    std::string text = san_without_check(position, move);
    if (const Position next = position.play(move); next.in_check()) {
        text += next.has_legal_move() ? '+' : '#';
    }
    return text;
}

}  // namespace parlor::chess
