#pragma once

// The parts of the game's view that say how the match stands.

#include "chess/play/match.hpp"
#include "chess/screens/board/tracked_position.hpp"
#include "chess/screens/game/game_views.hpp"
#include "screens/context.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

ChessPlayer player_row(const text::Translator& text, const Match& match, Color side,
                       bool computer_is_thinking);

/// With the pieces that the row's side has taken by then, and its lead.
void fill_jail(ChessPlayer& row, const ui::Context& context, const TrackedPosition& shown);
ChessBanner move_banner(const text::Translator& text, const Match& match);

TimeReading time_played_reading(const text::Translator& text, const Match& match);

/// "the fox wins", or `unnamed` for an opponent that is not of the castle.
std::string computer_wins_text(const text::Translator& text, const Match& match, const std::string& unnamed);

inline constexpr ui::Switch opponent_remarks{"opponent-remarks", true};

/// What one of the castle's nine has to say now. Mostly nothing.
std::string opponent_remark(const ui::Context& context, const Match& match);

}  // namespace parlor::chess
