#pragma once

#include "base/result.hpp"
#include "chess/rules/game.hpp"
#include "cli/chess/words.hpp"

namespace parlor::chess {

/// Reads what follows "position": "startpos" or "fen FEN", then perhaps "moves" and the moves.
Result<Game> parse_position_command(Words words, Variant variant);

}  // namespace parlor::chess
