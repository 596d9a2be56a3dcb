#include "chess/coach/review.hpp"

#include <algorithm>
#include <utility>

#include "chess/engine/book.hpp"

namespace parlor::chess::coach {
namespace {

MoveReview review_move(const Scene& scene, Move played, const Analysis& before, const Analysis& after,
                       const MoveReview* previous) {
    MoveReview move{.mover = scene.position.side_to_move(), .played = played, .best = before.line.front()};
    if (played == null_move) {
        return move;
    }
    if (own_book().has(scene.position, played)) {
        move.book = BookStatus::Follows;
    } else if (move.best == played) {
        move.praise =
            praise_for(scene, before, after.evaluation, previous != nullptr && previous->is_sure_mistake());
    } else {
        move.verdict = verdict_on(move.mover, before.evaluation, after.evaluation);
    }
    if (move.verdict != MoveVerdict::Ok) {
        move.why = explain(scene, played, before, after);
        move.why->is_unsure = before.is_unsure;
    }
    return move;
}

/// A game may come back to the book by another order of moves, so it leaves after its last book move.
void mark_leaving(std::vector<MoveReview>& moves) {
    const auto last = std::ranges::find(moves.rbegin(), moves.rend(), BookStatus::Follows, &MoveReview::book);
    if (last != moves.rend() && last != moves.rbegin()) {
        last.base()->book = BookStatus::Leaves;
    }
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
        review.moves.push_back(review_move(scene_at(game, ply), game.moves()[ply], positions[ply],
                                           positions[ply + 1], ply > 0 ? &review.moves.back() : nullptr));
    }
    mark_leaving(review.moves);
    const std::vector<Evaluation> evaluations = evaluations_of(positions);
    for (const Color side : colors) {
        review.accuracy[index(side)] =
            game_accuracy(evaluations, game.start().side_to_move(), side, game.moves());
    }
    review.positions = std::move(positions);
    return review;
}

}  // namespace parlor::chess::coach
