#include "chess/coach/summary.hpp"

#include <algorithm>

namespace parlor::chess::coach {
namespace {

constexpr int last_opening_move = 12;
// Knights, bishops, rooks and queens, of both sides.
constexpr int middlegame_pieces = 10;
constexpr int endgame_pieces = 6;

constexpr std::size_t most_moments = 3;

Phase phase_of(const Position& position) {
    const Board& board = position.board();
    const int pieces =
        count(board.occupied() & ~board.pieces(PieceType::Pawn) & ~board.pieces(PieceType::King));
    if (pieces <= endgame_pieces) {
        return Phase::Endgame;
    }
    return pieces <= middlegame_pieces || position.fullmove_number() > last_opening_move ? Phase::Middlegame
                                                                                         : Phase::Opening;
}

/// How much a move did to decide the game; 0 if it is not worth a mention.
double weight_of(const Review& review, std::size_t ply) {
    constexpr double rank = 200;
    const MoveReview& move = review.moves[ply];
    const Analysis& best = review.positions[ply];
    if (move.praise) {
        return (move.praise->merit == Merit::Sacrifice ? 3 : 2) * rank +
               win_drop(move.mover, best.evaluation, *best.runner_up);
    }
    const double drop = win_drop(move.mover, best.evaluation, review.positions[ply + 1].evaluation);
    // A mate that only ends a lost game decided nothing.
    if (move.verdict == MoveVerdict::Ok || drop < inaccuracy_drop) {
        return 0;
    }
    return (move.verdict >= MoveVerdict::Mistake ? 4 : 1) * rank + drop;
}

}  // namespace

std::string_view name(Phase phase) {
    constexpr std::array names{"opening", "middlegame", "endgame"};
    return names[static_cast<std::size_t>(phase)];
}

std::optional<double> phase_accuracy(const Game& game, const Review& review, Phase phase, Color side) {
    const auto positions = std::span(game.positions()).first(game.moves().size());
    const auto first_beyond = [&](int earlier) {
        const auto is_later = [&](const Position& position) {
            return static_cast<int>(phase_of(position)) > earlier;
        };
        return static_cast<std::size_t>(std::ranges::find_if(positions, is_later) - positions.begin());
    };
    const std::size_t start = first_beyond(static_cast<int>(phase) - 1);
    const std::size_t plies = first_beyond(static_cast<int>(phase)) - start;
    return game_accuracy(evaluations_of(std::span(review.positions).subspan(start, plies + 1)),
                         game.positions()[start].side_to_move(), side,
                         std::span(game.moves()).subspan(start, plies));
}

std::vector<int> deciding_moments(const Review& review) {
    std::vector<int> plies;
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        if (weight_of(review, ply) > 0) {
            plies.push_back(static_cast<int>(ply));
        }
    }
    std::ranges::stable_sort(plies, std::greater{}, [&](int ply) { return weight_of(review, ply); });
    plies.resize(std::min(plies.size(), most_moments));
    std::ranges::sort(plies);
    return plies;
}

}  // namespace parlor::chess::coach
