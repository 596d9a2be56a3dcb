#pragma once

#include <chrono>

#include "chess/pgn/pgn_game.hpp"
#include "chess/play/match.hpp"

namespace parlor::chess {

inline constexpr std::string_view person_in_pgn = "Player";
/// It says nothing of a game, so the screens leave it out.
inline constexpr std::string_view event_in_pgn = "Casual game";

/// Such as "Parlor (easy)".
std::string name_in_pgn(const Opponent& opponent);

/// The match as a game for other programs.
PgnGame pgn_of(const Match& match, std::chrono::year_month_day date);

}  // namespace parlor::chess
