#pragma once

#include "chess/screens/practice/practice_views.hpp"
#include "chess/screens/practice/puzzle_round.hpp"

namespace parlor::chess {

/// Sets the round's puzzle, or says what became of the answer.
CoachRemark puzzle_remark(const text::Translator& text, const PuzzleRound& round);

PuzzleMastery puzzle_mastery(const ui::Context& context, const PuzzleRound& round);

/// How many puzzles are due, waiting and mastered.
std::vector<ui::Figure> collection_figures(const text::Translator& text, const PuzzleCollection& collection);

/// Empty if every puzzle can be read.
std::string unreadable_text(const text::Translator& text, const PuzzleCollection& collection);

/// Why there is no puzzle on the board, and what to do next.
ui::PictureBlock practice_summary(const ui::Context& context, const PuzzleCollection& collection,
                                  const PuzzleRound& round, bool searching);

/// "find the best move for white"
std::string best_move_task(const text::Translator& text, Color side);

}  // namespace parlor::chess
