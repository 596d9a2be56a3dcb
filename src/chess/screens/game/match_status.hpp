#pragma once

// The parts of the game's view that say how the match stands.

#include "chess/play/match.hpp"
#include "chess/screens/game/game_views.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

ChessPlayer player_row(const text::Translator& text, const Match& match, Color side,
                       bool computer_is_thinking);

ChessBanner move_banner(const text::Translator& text, const Match& match);

TimeReading time_played_reading(const text::Translator& text, const Match& match);

}  // namespace parlor::chess
