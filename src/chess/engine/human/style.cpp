#include "chess/engine/human/style.hpp"

#include "chess/engine/human/network.hpp"
#include "chess/engine/strong/exchange.hpp"

namespace parlor::chess::human {
namespace {

constexpr int last_queen_rush_move = 15;
constexpr int last_gambit_move = 10;

PieceType mover_of(const Position& position, Move move) {
    return position.board().type_at(move.from());
}

Bitboard reach_after(const Position& position, Move move) {
    return attacks({position.side_to_move(), mover_of(position, move)}, move.destination(),
                   position.board().occupied() & ~bit(move.from()));
}

bool is_trade(const Position& position, Move move) {
    const auto captured = position.captured_by(move);
    const int worth = strong::trade_value(mover_of(position, move));
    return captured && captured != PieceType::Pawn && strong::trade_value(*captured) == worth &&
           !strong::exchange_wins(position, move, worth);
}

/// Whether a piece steps up to one of its own kind, which can take it.
bool offers_trade(const Position& position, Move move) {
    const PieceType type = mover_of(position, move);
    return type != PieceType::Pawn && (reach_after(position, move) &
                                       position.board().pieces(opposite(position.side_to_move()), type)) != 0;
}

bool is_attack(const Position& position, Move move) {
    const Board& board = position.board();
    const Square king = board.king(opposite(position.side_to_move()));
    const Bitboard zone = king_attacks(king) | bit(king);
    const PieceType type = mover_of(position, move);
    if (type == PieceType::Pawn) {
        return file_distance(move.to(), king) <= 1 && rank_distance(move.to(), king) <= 3;
    }
    const Bitboard before = attacks({position.side_to_move(), type}, move.from(), board.occupied());
    return type != PieceType::King && count(reach_after(position, move) & zone) > count(before & zone);
}

bool is_defence(const Position& position, Move move) {
    const Color side = position.side_to_move();
    const PieceType type = mover_of(position, move);
    return move.is_castling() || (type != PieceType::Pawn && type != PieceType::King &&
                                  relative_rank(side, rank_of(move.to())) <= 2 &&
                                  distance(move.to(), position.board().king(side)) <= 2);
}

/// A pawn steps where it can be won, or where another pawn can take it while one is owed already.
bool is_gambit(const Position& position, Move move) {
    const Board& board = position.board();
    const Color side = position.side_to_move();
    const Bitboard theirs = board.pieces(opposite(side), PieceType::Pawn);
    const int owed = count(theirs) - count(board.pieces(side, PieceType::Pawn));
    if (position.fullmove_number() > last_gambit_move || mover_of(position, move) != PieceType::Pawn ||
        position.captured_by(move) || owed > 1) {
        return false;
    }
    return owed == 1 ? (reach_after(position, move) & theirs) != 0
                     : !strong::exchange_wins(position, move, 0);
}

}  // namespace

bool is_typical(Style style, const Position& position, Move move) {
    switch (style) {
        case Style::PushesPawns:
            return mover_of(position, move) == PieceType::Pawn && !position.captured_by(move);
        case Style::RushesQueen:
            return mover_of(position, move) == PieceType::Queen &&
                   position.fullmove_number() <= last_queen_rush_move;
        case Style::Defends:
            return is_defence(position, move);
        case Style::Trades:
        case Style::KeepsTension:
            return is_trade(position, move) || offers_trade(position, move);
        case Style::Attacks:
            return is_attack(position, move);
        case Style::LovesGambits:
            return is_gambit(position, move);
        case Style::Plain:
        case Style::SetsTraps:
            break;
    }
    return false;
}

int leaning(Style style) {
    switch (style) {
        case Style::PushesPawns:
            return 2 * score_unit;
        case Style::KeepsTension:
            return -4 * score_unit;
        case Style::LovesGambits:
            return 9 * score_unit / 2;
        default:
            return 3 * score_unit;
    }
}

int edge(Style style) {
    switch (style) {
        case Style::RushesQueen:
        case Style::Defends:
            return 100;
        case Style::SetsTraps:
            return 350;
        case Style::KeepsTension:
        case Style::LovesGambits:
            return -50;
        default:
            return 0;
    }
}

}  // namespace parlor::chess::human
