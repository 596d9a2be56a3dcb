#pragma once
// A game's start and moves on one line, in characters that a link can hold: "START~e2e4.e7e5". START is empty
// for the usual one. Otherwise it is a FEN with "_" for its spaces and "." for its slashes, after "x" for
// Chess960.

#include <functional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::study {

std::string game_code(const Game& game);

Result<Game> read_game_code(std::string_view code);

/// Calls `visit` with each position and the move played there, which at the end is nothing, until it returns
/// false.
Result<void> replay_code(std::string_view code,
                         const std::function<bool(const Position&, std::optional<Move>)>& visit);

}  // namespace parlor::chess::study
