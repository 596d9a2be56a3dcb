#include "chess/coach/review.hpp"

#include <algorithm>
#include <utility>

namespace parlor::chess::coach {
namespace {

MoveReview review_move(const Position& position, Move played, const Analysis& before, const Analysis& after) {
    MoveReview move{.mover = position.side_to_move(), .played = played, .best = before.line.front()};
    if (move.best != played && played != null_move) {
        move.verdict = verdict_on(move.mover, before.evaluation, after.evaluation);
    }
    if (move.verdict != MoveVerdict::Ok) {
        move.why = explain(position, played, before, after);
    }
    return move;
}

}  // namespace

int Review::count(Color side, MoveVerdict verdict) const {
    return static_cast<int>(std::ranges::count_if(
        moves, [&](const MoveReview& move) { return move.mover == side && move.verdict == verdict; }));
}

std::optional<Review> review_game(const Game& game, const Effort& effort, const std::atomic<bool>& stop,
                                  const Progress& progress) {
    auto positions = analyse(game, effort, stop, progress);
    if (!positions) {
        return std::nullopt;
    }
    return review_from(game, std::move(*positions));
}

Review review_from(const Game& game, std::vector<Analysis> positions) {
    Review review;
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
        review.moves.push_back(
            review_move(game.positions()[ply], game.moves()[ply], positions[ply], positions[ply + 1]));
    }
    std::vector<Evaluation> evaluations(positions.size());
    std::ranges::transform(positions, evaluations.begin(), &Analysis::evaluation);
    for (const Color side : colors) {
        review.accuracy[index(side)] =
            game_accuracy(evaluations, game.start().side_to_move(), side, game.moves());
    }
    review.positions = std::move(positions);
    return review;
}

}  // namespace parlor::chess::coach
