#pragma once

#include <optional>
#include <vector>

#include "wordmonger/play/players/ideas.hpp"

// How a simulated player goes about the goal of a journey's board.
namespace parlor::wordmonger {

/// Words that might bring the goal nearer, from one look at the board. Whether slides can build them is for
/// `plan_word` to say.
std::vector<Goal> ideas_for_goal(const State& state, const Imagination& imagination, Random& random,
                                 const Lexicon& lexicon);

/// What a word that scores `points` does for the goal: 0 if nothing.
int worth_for_goal(const State& state, const Goal& goal, int points, const Lexicon& lexicon);

/// A slide that brings the last few tiles together along the bottom row, if they are not yet.
std::optional<SlideTile> gathering_slide(const Board& board);

}  // namespace parlor::wordmonger
