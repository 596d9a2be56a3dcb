#pragma once

// Tells games from the prose around them.

#include "chess/pgn/text_source.hpp"

namespace parlor::chess::pgn {

/// Passes over prose up to a game's first token. False if the input or the window ends first.
bool find_game(TextSource& source);

/// After a result: whether moves follow that cannot be the start of another game. Reads nothing.
bool is_at_stray_moves(TextSource& source);

}  // namespace parlor::chess::pgn
