#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "chess/notation/move_error.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess {

/// Such as "e2e4" or "e7e8q". Castling is "e1g1", but in Chess960 the king onto its rook.
/// `null_move` is "0000".
std::string to_uci(Move move, Variant variant = Variant::Standard);

/// Reads coordinates and nothing else, with castling in either form.
Result<Move, MoveError> parse_uci(const Position& position, std::string_view text);

}  // namespace parlor::chess
