#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "chess/coach/practice/schedule.hpp"
#include "chess/coach/review.hpp"

namespace parlor::chess::coach {

/// A position in which the player, who is to move, once went wrong.
struct Puzzle {
    Position position = Position::initial();
    std::optional<Move> lead_in{};  ///< the opponent's move before it; only its squares are kept
    Move played{};                  ///< the bad move
    MoveVerdict verdict = MoveVerdict::Mistake;
    Analysis best{};   ///< of `position`; its line starts with the solution
    Analysis reply{};  ///< of the position after `played`
    Schedule schedule{};
    /// Otherwise it is from a puzzle that was missed, and `played` need not have been the player's move.
    bool from_game = true;

    Move solution() const { return best.line.front(); }
    /// What was wrong with `played`.
    Explanation why() const { return explain({position}, played, best, reply); }

    bool operator==(const Puzzle&) const = default;
};

/// The puzzle of the bad move at `ply`.
Puzzle puzzle_at(const Game& game, const Review& review, std::size_t ply);

/// The mistakes and blunders of `player`, the easiest to put right first and each position once, but for
/// those with nothing to learn: where the game was lost anyway, or stayed won with no short mate missed, or
/// where several moves were about as good.
std::vector<Puzzle> find_puzzles(const Game& game, const Review& review, Color player);

struct Answer {
    bool accepted = false;
    Evaluation evaluation{};           ///< after the move
    std::vector<Move> line{};          ///< the move, and the best play after it
    std::optional<Explanation> why{};  ///< if it is refused. With `key_ply` 0, it gives the solution away

    bool operator==(const Answer&) const = default;
};

/// Whether a legal `move` is about as good as the solution; nothing once another thread has set `stop`.
/// The solution and the move once played are answered at once. Any other blocks for about half a second.
std::optional<Answer> judge_answer(const Puzzle& puzzle, Move move, const Effort& effort,
                                   const std::atomic<bool>& stop);

}  // namespace parlor::chess::coach
