#pragma once
// The arrows and circles that a player draws.

#include <span>

#include "chess/screens/board/draw_board.hpp"
#include "chess/study/notes.hpp"

namespace parlor::chess {

/// "green"
std::string pen_name(const text::Translator& text, study::Pen pen);
/// "arrow from e2 to e4, green"
std::string mark_words(const text::Translator& text, const study::Mark& mark);

void add_marks(BoardLook& look, const text::Translator& text, std::span<const study::Mark> marks);

}  // namespace parlor::chess
