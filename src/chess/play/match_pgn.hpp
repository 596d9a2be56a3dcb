#pragma once

#include <chrono>

#include "chess/pgn/pgn_game.hpp"
#include "chess/play/match.hpp"

namespace parlor::chess {

/// The match as a game for other programs. The computer is named with its strength; people are "Player".
PgnGame pgn_of(const Match& match, std::chrono::year_month_day date);

}  // namespace parlor::chess
