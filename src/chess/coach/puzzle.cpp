#include "chess/coach/puzzle.hpp"

#include <algorithm>

#include "chess/coach/analyst.hpp"

namespace parlor::chess::coach {
namespace {

/// With a lead like this, the game is decided.
constexpr int decisive_centipawns = 600;
/// A player can be asked to find a mate this short.
constexpr int findable_mate_moves = 3;
constexpr std::uint64_t answer_nodes_factor = 3;

bool has_findable_mate(const Evaluation& evaluation, Color side) {
    return evaluation.is_mate_by(side) && *evaluation.mate_in <= findable_mate_moves;
}

bool teaches(const Evaluation& before, const Evaluation& after, Color player) {
    return before.centipawns_for(player) > -decisive_centipawns &&
           (after.centipawns_for(player) < decisive_centipawns || has_findable_mate(before, player));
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
            accepted ? std::nullopt : std::optional(explain(puzzle.position, move, puzzle.best, reply))};
}

}  // namespace

std::vector<Puzzle> find_puzzles(const Game& game, const Review& review, Color player) {
    std::vector<Puzzle> puzzles;
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const MoveReview& move = review.moves[ply];
        const Position& position = game.positions()[ply];
        const Analysis& best = review.positions[ply];
        const Analysis& reply = review.positions[ply + 1];
        const auto is_same = [&](const Puzzle& other) { return other.position.key() == position.key(); };
        if (move.mover != player || move.verdict < MoveVerdict::Mistake ||
            !teaches(best.evaluation, reply.evaluation, player) || turns_on_repetition(game, ply) ||
            std::ranges::any_of(puzzles, is_same)) {
            continue;
        }
        Puzzle puzzle{.position = position,
                      .played = move.played,
                      .verdict = move.verdict,
                      .best = best,
                      .reply = reply};
        if (ply > 0 && game.moves()[ply - 1] != null_move) {
            const Move previous = game.moves()[ply - 1];
            puzzle.lead_in = Move(previous.from(), previous.destination());
        }
        puzzles.push_back(std::move(puzzle));
    }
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
