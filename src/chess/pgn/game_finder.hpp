#pragma once

// Tells games from the prose around them.

#include <optional>

#include "chess/notation/fen_finder.hpp"
#include "chess/pgn/text_source.hpp"
#include "chess/pgn/token.hpp"

namespace parlor::chess::pgn {

/// Passes over prose up to a game's first token, or to a position. False if the input or the window ends
/// first.
bool find_game(TextSource& source);

/// Reads a position that has its line to itself, as in a FEN or EPD file. Nothing is read if none comes next.
std::optional<FoundFen> read_position(TextSource& source);

/// Whether `token` is a word that is meant for a move, legal or not.
bool is_move_word(const Token& token);

/// Whether the result is followed by moves that cannot start another game. Consumes nothing.
bool is_at_stray_moves(TextSource& source);

}  // namespace parlor::chess::pgn
