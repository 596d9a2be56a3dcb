#pragma once

#include <string>

#include "chess/pgn/pgn_game.hpp"

namespace parlor::chess {

/// The game in PGN's export format, ending in a blank line.
///
/// The Result, SetUp and FEN tags, and Variant for Chess960, come from `result` and `game` rather than
/// from `tags`, and `forced_result` outranks `result`. Braces in comments become brackets, since PGN
/// cannot escape them.
std::string write_pgn(const PgnGame& game);

}  // namespace parlor::chess
