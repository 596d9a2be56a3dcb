#include "tools/chess/puzzles/forcing.hpp"

#include <algorithm>

#include "chess/engine/strong/exchange.hpp"
#include "chess/tactics/material.hpp"

namespace parlor::chess::tools {
namespace {

constexpr int most_moves = 5;
/// A check that leaves at most two replies uses up none of these.
constexpr int free_moves = 2;
constexpr int most_nodes = 2500;

int lead_of_mover(const Position& position) {
    return tactics::balance(position, position.side_to_move());
}

int takings(const Position& position, Move move) {
    const auto taken = position.captured_by(move);
    return (taken ? tactics::worth(*taken) : 0) +
           (move.promotion() ? tactics::worth(*move.promotion()) - 1 : 0);
}

/// The most that one capture wins, in pawns.
int plain_gain(const Position& position) {
    int gain = 0;
    for (const Move move : position.tactical_moves()) {
        while (gain < takings(position, move) && strong::exchange_wins(position, move, gain * 100 + 100)) {
            ++gain;
        }
    }
    return gain;
}

/// The pieces of the side to move that are attacked by lesser ones, or attacked and undefended.
Bitboard in_danger(const Position& position) {
    const Board& board = position.board();
    const Bitboard own = board.pieces(position.side_to_move());
    Bitboard found = 0;
    for (const Square square :
         SquaresOf(own & ~board.pieces(PieceType::Pawn) & ~board.pieces(PieceType::King))) {
        const Bitboard around = board.attackers(square, board.occupied());
        const Bitboard lesser =
            board.pieces(PieceType::Pawn) |
            (board.type_at(square) >= PieceType::Rook ? ~board.straight_sliders() : 0) |
            (board.type_at(square) == PieceType::Queen ? board.pieces(PieceType::Rook) : 0);
        if ((around & ~own & ((around & own) == 0 ? all_squares : lesser & ~board.pieces(PieceType::King))) !=
            0) {
            found |= bit(square);
        }
    }
    return found;
}

class ForcingSearch {
public:
    explicit ForcingSearch(int target) : target_(target) {}

    bool attack(const Position& position, int played, int left) {
        if (lead_of_mover(position) >= target_ && !position.in_check()) {
            return true;
        }
        if (played == most_moves) {
            return false;
        }
        return std::ranges::any_of(position.legal_moves(), [&](Move move) {
            const Position next = position.play(move);
            const bool threatens =
                played == 0 &&
                (in_danger(next) & ~in_danger(position.in_check() ? next : position.pass())) != 0;
            return (next.in_check() || takings(position, move) > 0 || threatens) && ++nodes_ < most_nodes &&
                   defend(next, played + 1,
                          threatens && takings(position, move) == 0 && !next.in_check() ? 0 : left - 1);
        });
    }

private:
    /// Whether the attack succeeds against every reply.
    bool defend(const Position& position, int played, int left) {
        if (!position.in_check()) {
            const int kept = -lead_of_mover(position);
            if (kept >= target_ && kept - plain_gain(position) >= target_) {
                return true;
            }
            if (left < 0) {
                return false;
            }
        }
        const MoveList replies = position.legal_moves();
        if (replies.empty()) {
            return position.in_check();
        }
        left += position.in_check() && replies.size() <= 2 ? 1 : 0;
        if (left < 0) {
            return -lead_of_mover(position) - plain_gain(position) >= target_;
        }
        const auto fails = [&](Move reply) { return attack(position.play(reply), played, left); };
        return std::ranges::all_of(position.tactical_moves(), fails) &&
               std::ranges::all_of(replies,
                                   [&](Move reply) { return takings(position, reply) > 0 || fails(reply); });
    }

    int target_;
    int nodes_ = 0;
};

}  // namespace

bool has_combination(const Position& position) {
    constexpr int piece = 3;
    constexpr int enough = 2;
    const int lead = lead_of_mover(position) + plain_gain(position);
    return lead < enough && ForcingSearch(std::max(lead + piece, enough)).attack(position, 0, free_moves);
}

}  // namespace parlor::chess::tools
