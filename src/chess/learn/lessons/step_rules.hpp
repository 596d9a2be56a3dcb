#pragma once

// What a step of a lesson accepts. `game` starts at the step's position, and has the learner to move.

#include <optional>
#include <string>

#include "chess/learn/lessons/lesson.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::learn {

/// Every move that is right. A hint gives the first.
std::vector<Move> right_moves(const Step& step, const Game& game);

/// What the other side does after the right move that `game` ends with: `null_move` if it stands still, and
/// nothing if the step is done.
std::optional<Move> reply_in(const Step& step, const Game& game);

/// Why a wrong move is wrong. Nothing if it takes the engine to say.
std::optional<std::string> objection(const text::Translator& text, const Step& step, const Game& game,
                                     Move move);

/// For `Goal::Reach`.
Bitboard targets_left(const Step& step, const Game& game);
/// The fewest moves that are still needed. Nothing if it cannot be done.
std::optional<int> moves_needed(const Step& step, const Game& game);

}  // namespace parlor::chess::learn
