#pragma once

// One thread's history tables: which moves tend to cause cutoffs, and how far the evaluation tends to be off.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <variant>

#include "chess/engine/strong/evaluation/evaluation.hpp"
#include "chess/engine/strong/network/network_evaluator.hpp"

namespace parlor::chess::strong {

/// A running score that settles within ±`limit`, and in which recent evidence counts most.
class Merit {
public:
    static constexpr int limit = 16'384;

    int value() const { return value_; }
    /// `change` is within ±`limit`.
    void add(int change) {
        value_ = static_cast<std::int16_t>(value_ + change - value_ * std::abs(change) / limit);
    }

private:
    std::int16_t value_ = 0;
};

/// A move's index in the history tables, from its piece and its destination.
inline int arrival(const Position& position, Move move) {
    const int piece = 6 * index(position.side_to_move()) + index(position.board().type_at(move.from()));
    return square_count * piece + index(move.to());
}

inline constexpr int arrival_count = 12 * square_count;
/// Stands for a pass, and for moves before the root.
inline constexpr int no_arrival = arrival_count;

/// What a quiet move is ranked by, and its history indexed by.
struct MoveContext {
    std::array<int, 2> earlier;  ///< the arrivals of the last two moves
    Bitboard threats;            ///< what the opponent attacks
    /// By type of piece: what the opponent's cheaper pieces attack.
    std::array<Bitboard, piece_types.size()> cheaper_threats;
};

class MoveHistory {
public:
    int quiet(const Position& position, Move move, const MoveContext& context) const {
        const int now = arrival(position, move);
        return by_squares_[path(position, move, context)].value() +
               replies_[context.earlier[0]][now].value() + replies_[context.earlier[1]][now].value();
    }

    void reward_quiet(const Position& position, Move move, const MoveContext& context, int change) {
        by_squares_[path(position, move, context)].add(change);
        for (const int earlier : context.earlier) {
            if (earlier != no_arrival) {
                replies_[earlier][arrival(position, move)].add(change);
            }
        }
    }

    int tactical(const Position& position, Move move) const {
        return captures_[arrival(position, move)][victim(position, move)].value();
    }

    void reward_tactical(const Position& position, Move move, int change) {
        captures_[arrival(position, move)][victim(position, move)].add(change);
    }

private:
    static int path(const Position& position, Move move, const MoveContext& context) {
        const int kind = 4 * index(position.side_to_move()) +
                         (contains(context.threats, move.from()) ? 2 : 0) +
                         (contains(context.threats, move.to()) ? 1 : 0);
        return (kind * square_count + index(move.from())) * square_count + index(move.to());
    }

    static int victim(const Position& position, Move move) {
        return index(position.captured_by(move).value_or(PieceType::King));
    }

    std::array<Merit, std::size_t{8} * square_count * square_count> by_squares_{};
    std::array<std::array<Merit, arrival_count>, arrival_count + 1> replies_{};
    std::array<std::array<Merit, piece_types.size()>, arrival_count> captures_{};
};

/// Correction history: how far searches have differed from the evaluation in positions with the same pawns,
/// or the same other pieces of one side.
class Corrections {
public:
    int of(const Position& position) const {
        int sum = 0;
        for (const std::size_t place : places(position)) {
            sum += errors_[place].value();
        }
        return sum / merit_per_unit;
    }

    void learn(const Position& position, int error, int depth) {
        for (const std::size_t place : places(position)) {
            errors_[place].add(std::clamp(2 * error * depth, -Merit::limit / 4, Merit::limit / 4));
        }
    }

private:
    static constexpr unsigned bits = 13;
    static constexpr int merit_per_unit = 256;

    static std::array<std::size_t, 3> places(const Position& position) {
        const Board& board = position.board();
        const Bitboard pawns = board.pieces(PieceType::Pawn);
        const auto place = [&](std::size_t table, Bitboard squares, Bitboard marked) -> std::size_t {
            return (2 * table + index(position.side_to_move())) << bits |
                   scramble(squares, squares & marked) >> (64 - bits);
        };
        return {place(0, pawns, board.pieces(Color::White)),
                place(1, board.pieces(Color::White) & ~pawns, board.straight_sliders()),
                place(2, board.pieces(Color::Black) & ~pawns, board.straight_sliders())};
    }

    std::array<Merit, 6U << bits> errors_{};
};

struct Experience {
    MoveHistory history;
    Corrections corrections;
    std::variant<Evaluator, NetworkEvaluator> evaluator;

    int evaluate(const Position& position) {
        return std::visit([&](auto& judge) { return judge(position); }, evaluator);
    }

    /// The evaluator's caches change no value, so they are kept.
    void forget() {
        // Made in place, as they are too large for a thread's stack.
        std::construct_at(&history);
        std::construct_at(&corrections);
    }
};

}  // namespace parlor::chess::strong
