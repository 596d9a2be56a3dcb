#pragma once

#include <vector>

#include "chess/notation/move_error.hpp"
#include "chess/ui/chess.hpp"

namespace parlor::chess {

/// `Moved`, and whatever else a legal move does.
std::vector<Chess::Event> events_of(const Position& before, Move move);

/// Why a typed move was not played.
Chess::Reading reading_of(MoveError::Kind kind);

}  // namespace parlor::chess
