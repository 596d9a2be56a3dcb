#pragma once

#include <optional>

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Replaces the board with a fresh deal of `level`.
void start_level(Outcome& now, int level);

/// Runs Rush's countdown and, if `review` is set, judges what is left on the board, which may start Rush.
/// Returns why the level must end, if it must.
std::optional<LevelEnd> tick_level(Outcome& now, bool review, const Lexicon& lexicon);

/// Ends this level and starts the one after it, or completes the run.
void next_level(Outcome& now, LevelEnd reason);

}  // namespace parlor::wordmonger
