#include "chess/tactics/material.hpp"

#include <algorithm>
#include <array>

namespace parlor::chess::tactics {
namespace {

constexpr std::size_t ledger_plies = 8;
constexpr int settling_plies = 8;
constexpr int beyond_all_material = 1000;

int surplus(const Position& position, Color side, PieceType type) {
    return count(position.board().pieces(side, type)) - count(position.board().pieces(opposite(side), type));
}

/// The balance for the side to move, after the best run of legal captures and promotions on `squares`.
int settled_balance(const Position& position, Bitboard squares, int plies, int alpha, int beta) {
    alpha = std::max(alpha, balance(position, position.side_to_move()));
    if (plies == 0) {
        return alpha;
    }
    for (const Move move : position.tactical_moves()) {
        if (alpha < beta && contains(squares, move.capture_square())) {
            alpha = std::max(alpha, -settled_balance(position.play(move), squares, plies - 1, -beta, -alpha));
        }
    }
    return alpha;
}

}  // namespace

int worth(PieceType type) {
    constexpr std::array pawns{1, 3, 3, 5, 9, 100};
    return pawns[index(type)];
}

int balance(const Position& position, Color side) {
    int total = 0;
    for (const PieceType type : piece_types) {
        total += worth(type) * surplus(position, side, type);
    }
    return total;
}

int gain_on(const Position& position, Square square) {
    return settled_balance(position, bit(square), settling_plies, -beyond_all_material, beyond_all_material) -
           balance(position, position.side_to_move());
}

Ledger::Ledger(const Position& start, std::span<const Move> line) : positions_{start} {
    for (const Move move : line) {
        const Position& position = positions_.back();
        if (size() >= ledger_plies && !position.captured_by(move) && !position.in_check()) {
            break;
        }
        moves_.push_back(move);
        positions_.push_back(position.play(move));
    }
    // Where the line goes on quietly, the engine has found that no capture pays.
    lasting_gain_ = settled_gain(positions_.back(), size() < line.size() ? 0 : all_squares);
}

bool Ledger::takes(std::size_t ply) const {
    return before(ply).captured_by(move(ply)) || move(ply).promotion();
}

int Ledger::gain_by(std::size_t ply) const {
    return settled_gain(after(ply), bit(move(ply).destination()));
}

std::vector<Move> Ledger::moves_through(std::size_t ply) const {
    return {moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(end_of_captures(ply) + 1)};
}

std::optional<PieceType> Ledger::sole_prize(std::size_t ply) const {
    const Position& end = after(end_of_captures(ply));
    const Color side = before(0).side_to_move();
    std::optional<PieceType> prize;
    for (const PieceType type : piece_types) {
        const int change = surplus(end, side, type) - surplus(before(0), side, type);
        if (change == 1 && !prize) {
            prize = type;
        } else if (change != 0) {
            return std::nullopt;
        }
    }
    return prize;
}

std::size_t Ledger::end_of_captures(std::size_t ply) const {
    while (ply + 1 < size() && takes(ply + 1)) {
        ++ply;
    }
    return ply;
}

int Ledger::settled_gain(const Position& position, Bitboard squares) const {
    const Color side = before(0).side_to_move();
    const int settled =
        settled_balance(position, squares, settling_plies, -beyond_all_material, beyond_all_material);
    return (position.side_to_move() == side ? settled : -settled) - balance(before(0), side);
}

}  // namespace parlor::chess::tactics
