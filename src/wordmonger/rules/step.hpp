#pragma once

#include <cstdint>
#include <span>

#include "wordmonger/rules/command.hpp"
#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// The first level, dealt. The same seed and timed commands give the same run on every platform.
/// `rules` must outlive the run.
Outcome start_run(std::uint64_t seed, Mode mode = Mode::Classic, const Rules& rules = latest_rules(),
                  WordLanguage language = WordLanguage::English, const Variant& variant = {});

/// Advances one tick: obeys `commands` in order, each on the settled board that the last one left, and
/// then lets time pass. A run that is over stays as it is.
Outcome step(State state, std::span<const Command> commands, const Lexicon& lexicon);

/// Obeys one command without letting time pass. Obeying each of a tick's commands and then stepping with
/// none is the same as stepping with them all, so a front end can answer input at once.
Outcome obey(State state, const Command& command, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
