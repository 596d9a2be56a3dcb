#pragma once

// Tells games from the prose around them.

#include "chess/pgn/text_source.hpp"

namespace parlor::chess::pgn {

/// Passes over prose up to a game's first token. False if the input or the window ends first.
bool find_game(TextSource& source);

/// Whether the result is followed by moves that cannot start another game. Consumes nothing.
bool is_at_stray_moves(TextSource& source);

}  // namespace parlor::chess::pgn
