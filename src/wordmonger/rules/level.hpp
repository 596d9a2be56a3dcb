#pragma once

#include <optional>

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Replaces the board with a fresh deal of `level`.
void start_level(Outcome& now, int level);

/// Runs Rush's countdown and, if `review` is set, judges what is left on the board, which may start Rush.
/// Returns why the level must end, if it must.
std::optional<LevelEnd> tick_level(Outcome& now, bool review, const Lexicon& lexicon);

/// Whether the player may end the level now: among a relaxed level's last tiles, in Rush while no bomb burns,
/// or on a journey's board whose score has been reached.
bool may_end_level(const State& state);

/// Ends the run where it stands.
void end_run(Outcome& now);

/// Ends this level and starts the one after it, or completes the run.
void next_level(Outcome& now, LevelEnd reason);

}  // namespace parlor::wordmonger
