#pragma once

#include "chess/play/match.hpp"

namespace parlor::chess {

/// The computer hears no offer until this many moves have been played.
inline constexpr int moves_before_draw_offers = 30;

enum class DrawAnswer { Accepted, TooEarly, ComputerAhead };

/// How the opponent answers an offer of a draw. Two players have agreed between themselves.
DrawAnswer answer_draw_offer(const Match& match);

}  // namespace parlor::chess
