#pragma once

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Counts a slide. Once the free ones are used up, the archer may answer it by exchanging two unlocked tiles.
void roll_for_rocket(Outcome& now);

}  // namespace parlor::wordmonger
