#include "chess/engine/strong/handicap.hpp"

#include "base/random.hpp"

namespace parlor::chess::strong {
namespace {

constexpr int elusiveness_per_diagonal_step = 22;
constexpr int elusiveness_per_straight_step = 14;
constexpr int knight_elusiveness = 30;
constexpr int backward_elusiveness = 20;
constexpr int second_attacker_elusiveness = 60;
constexpr int unwatched_elusiveness = 15;

/// Out of 10,000. Even the weakest player sometimes sees the most elusive move.
constexpr int highest_chance = 9000;

}  // namespace

int elusiveness(const Position& position, Move move, Attention attention) {
    const int setting = (attention.captures >= 2 ? second_attacker_elusiveness : 0) +
                        (attention.drawn ? 0 : unwatched_elusiveness);
    const PieceType type = position.board().type_at(move.from());
    if (type == PieceType::Pawn || type == PieceType::King) {
        return setting;
    }
    const bool diagonal = contains(bishop_rays(move.from()), move.to());
    const int per_step = diagonal ? elusiveness_per_diagonal_step : elusiveness_per_straight_step;
    const int path =
        type == PieceType::Knight ? knight_elusiveness : per_step * (distance(move.from(), move.to()) - 1);
    const Color mover = position.side_to_move();
    const bool backward =
        relative_rank(mover, rank_of(move.to())) < relative_rank(mover, rank_of(move.from()));
    return std::min(path + (backward && path > 0 ? backward_elusiveness : 0) + setting, 100);
}

bool Perception::is_blind_spot(const Position& position, Move move, Attention attention) const {
    const int line = square_count * index(move.from()) + index(move.to());
    const auto alertness = static_cast<int>(Random(luck_ + line).next() % 10'000);
    return alertness <
           std::min(handicap_.oversight_percent * elusiveness(position, move, attention), highest_chance);
}

int Perception::error_in(const Position& position) const {
    const auto span = static_cast<std::uint64_t>(handicap_.misjudgement) * 2 + 1;
    return static_cast<int>(Random(luck_ ^ position.key()).next() % span) - handicap_.misjudgement;
}

}  // namespace parlor::chess::strong
