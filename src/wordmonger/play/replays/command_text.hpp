#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "wordmonger/rules/command.hpp"

namespace parlor::wordmonger {

/// Such as "250w0333 310s1020 900e": the tick, and then a word or a slide from column and row to column and
/// row, or the end of the level. A word of the player's own has an o for its w, u is an undo, and q ends the
/// run.
std::string commands_text(std::span<const TimedCommand> commands);

/// Fails if the ticks go backwards, or past `last_tick`.
Result<std::vector<TimedCommand>> parse_commands(std::string_view text, int last_tick);

}  // namespace parlor::wordmonger
