#pragma once
// An open game's moves and notes, as they are shown.

#include "chess/screens/analysis/analysis_views.hpp"
#include "chess/screens/analysis/open_game.hpp"
#include "chess/screens/board/move_history.hpp"

namespace parlor::chess::study {

/// The writer's glyph for the move outranks the review's verdict.
MoveGrade grade_at(const OpenGame& game, NodeId id);
/// The sign of that glyph, if there is one.
std::string move_sign(const Notes& notes);

/// "12… Nf6 ?! +=", with the number left off a move of Black's unless it is `numbered`.
std::string move_text(const OpenGame& game, NodeId id, bool numbered = true);

/// The comment on the move on the board.
std::string comment_text(const OpenGame& game);
/// "white 2:58 · black 2:41", as far as the game gives them.
std::string clocks_text(const text::Translator& text, const OpenGame& game);

MoveOutline outline_of(const text::Translator& text, const OpenGame& game);
/// The line that the move on the board is in.
NotatedMoves line_of(const OpenGame& game);

}  // namespace parlor::chess::study
