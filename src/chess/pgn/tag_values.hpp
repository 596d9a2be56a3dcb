#pragma once

// What a game's tags say about its start and its result.

#include <optional>
#include <string_view>

#include "chess/pgn/token.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess::pgn {

/// Nothing for a variant that Parlor does not play.
std::optional<Variant> variant_in_tag(std::string_view value);

/// The position for these values of the FEN and Variant tags, either of which may be empty.
Result<Position> start_in_tags(std::string_view fen_value, std::string_view variant_value);

/// The first token of the Result tag's value.
Token result_in_tag(std::string_view value);

}  // namespace parlor::chess::pgn
