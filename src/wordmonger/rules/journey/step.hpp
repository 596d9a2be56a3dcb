#pragma once

#include "wordmonger/lexicon/lexicon.hpp"
#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Ends the run if its goal has been met or lost. A board with a score to reach goes on, for more stars,
/// until the player ends it.
void judge_board(Outcome& now);

/// Pays for the spare slides, and ends the run.
void win_board(Outcome& now);

/// Lets a tick pass on a board of the journey.
void tick_board(Outcome& now, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
