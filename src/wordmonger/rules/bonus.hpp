#pragma once

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Ages the bonus word, or runs the timer that picks the next. The timer stands still during Rush.
void tick_bonus(Outcome& now, const Lexicon& lexicon);

/// Clears the bonus word, if there is one, and restarts the timer.
void end_bonus(Outcome& now, BonusEnd reason);

}  // namespace parlor::wordmonger
