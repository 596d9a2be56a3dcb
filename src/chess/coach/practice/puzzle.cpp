#include "chess/coach/practice/puzzle.hpp"

#include <algorithm>

#include "chess/coach/analyst.hpp"
#include "chess/coach/people.hpp"

namespace parlor::chess::coach {
namespace {

/// With a lead like this, the game is decided.
constexpr int decisive_centipawns = 500;
/// A player can be asked to find a mate this short.
constexpr int findable_mate_moves = 3;
constexpr std::uint64_t answer_nodes_factor = 5;

bool has_findable_mate(const Evaluation& evaluation, Color side) {
    return evaluation.is_mate_by(side) && *evaluation.mate_in <= findable_mate_moves;
}

bool teaches(const Evaluation& before, const Evaluation& after, Color player) {
    return before.centipawns_for(player) > -decisive_centipawns &&
           (after.centipawns_for(player) < decisive_centipawns || has_findable_mate(before, player));
}

bool has_clear_answer(const Analysis& best, const MoveReview& move) {
    // No idle move gives mate, or stops one.
    if (has_findable_mate(best.evaluation, move.mover) ||
        (move.why->claim == Claim::Mate && move.why->was_threatened)) {
        return true;
    }
    // A review from 0.1.0 has no second best move, and a missed gain is then the sign of a clear one.
    return best.runner_up ? win_drop(move.mover, best.evaluation, *best.runner_up) >= mistake_drop
                          : !move.why->is_punishment() && move.why->claim == Claim::Material;
}

/// A puzzle has no history, so it cannot be about a draw by repetition.
bool turns_on_repetition(const Game& game, std::size_t ply) {
    const auto repeats = [&](std::size_t at) {
        return count_repetitions(game.positions()[at], std::span(game.history()).first(at)) > 0;
    };
    return repeats(ply) || repeats(ply + 1);
}

bool is_about_as_good(Color mover, const Evaluation& solution, const Evaluation& answer) {
    if (has_findable_mate(solution, mover)) {
        return answer.is_mate_by(mover);
    }
    return win_drop(mover, solution, answer) < inaccuracy_drop;
}

Answer answer_of(const Puzzle& puzzle, Move move, const Analysis& reply, bool accepted) {
    return {accepted, reply.evaluation, preceded_by(move, puzzle.position.side_to_move(), reply).line,
            accepted ? std::nullopt : std::optional(explain({puzzle.position}, move, puzzle.best, reply))};
}

}  // namespace

Puzzle puzzle_at(const Game& game, const Review& review, std::size_t ply) {
    Puzzle puzzle{.position = game.positions()[ply],
                  .played = review.moves[ply].played,
                  .verdict = review.moves[ply].verdict,
                  .best = review.positions[ply],
                  .reply = review.positions[ply + 1]};
    if (ply > 0 && game.moves()[ply - 1] != null_move) {
        const Move previous = game.moves()[ply - 1];
        puzzle.lead_in = Move(previous.from(), previous.destination());
    }
    return puzzle;
}

std::vector<Puzzle> find_puzzles(const Game& game, const Review& review, Color player) {
    std::vector<Puzzle> puzzles;
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const MoveReview& move = review.moves[ply];
        const Analysis& best = review.positions[ply];
        const auto is_same = [&](const Puzzle& other) {
            return other.position.key() == game.positions()[ply].key();
        };
        if (move.mover == player && move.is_sure_mistake() &&
            teaches(best.evaluation, review.positions[ply + 1].evaluation, player) &&
            has_clear_answer(best, move) && !turns_on_repetition(game, ply) &&
            std::ranges::none_of(puzzles, is_same)) {
            puzzles.push_back(puzzle_at(game, review, ply));
        }
    }
    std::ranges::stable_sort(puzzles, std::greater{},
                             [](const Puzzle& puzzle) { return findability(puzzle.best); });
    return puzzles;
}

std::optional<Answer> judge_answer(const Puzzle& puzzle, Move move, const Effort& effort,
                                   const std::atomic<bool>& stop) {
    const Color mover = puzzle.position.side_to_move();
    if (move == puzzle.solution()) {
        Evaluation after = puzzle.best.evaluation;
        if (after.is_mate_by(mover)) {
            --*after.mate_in;
        }
        return Answer{.accepted = true, .evaluation = after, .line = puzzle.best.line};
    }
    if (move == puzzle.played) {
        return answer_of(puzzle, move, puzzle.reply, false);
    }

    Analyst analyst(stop, effort.workers);
    const auto reply_to = [&](Move first) {
        return analyst.best_play(puzzle.position.play(first), {}, effort.nodes * answer_nodes_factor);
    };
    const Analysis reply = reply_to(move);
    bool accepted = is_about_as_good(mover, puzzle.best.evaluation, reply.evaluation);
    if (!accepted && !has_findable_mate(puzzle.best.evaluation, mover)) {
        // The review may have thought more of the solution than a search like the answer's does.
        accepted =
            prefers(mover, reply.evaluation, puzzle.reply.evaluation) &&
            win_drop(mover, reply_to(puzzle.solution()).evaluation, reply.evaluation) < inaccuracy_drop;
    }
    if (stop) {
        return std::nullopt;
    }
    return answer_of(puzzle, move, reply, accepted);
}

}  // namespace parlor::chess::coach
