#pragma once

#include <functional>

#include "chess/pgn/game_builder.hpp"

namespace parlor::chess::pgn {

/// Reads the same game again with other piece letters.
using Rereader = std::function<Reading(const PieceLetters&)>;

/// The game in the language in which it is legal, English first. `line` is its first.
Result<PgnGame, PgnError> choose_language(Reading english, const Rereader& reread, int line);

}  // namespace parlor::chess::pgn
