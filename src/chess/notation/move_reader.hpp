#pragma once

#include <optional>
#include <string_view>

#include "base/result.hpp"
#include "chess/notation/move_error.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess {

/// Reads one move as people and programs write it, in UTF-8:
/// - SAN ("Nf3"), long algebraic ("Ng1-f3") or coordinates ("g1f3"), with letters or figurines;
/// - promotion as "e8=Q", "e8Q", "e8(Q)" or "e7e8q"; castling as "O-O", "0-0", "o-o", "e1g1" or "e1h1";
/// - with needless disambiguation, and with or without "x", "+", "#", "!?" and "e.p.";
/// - in either letter case. "bxc3" is the pawn's capture if that is legal, and otherwise the bishop's.
///
/// A promotion that names no piece takes `default_promotion`, and is refused if there is none.
Result<Move, MoveError> read_move(const Position& position, std::string_view text,
                                  std::optional<PieceType> default_promotion = std::nullopt);

}  // namespace parlor::chess
