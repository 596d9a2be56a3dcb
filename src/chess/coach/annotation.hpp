#pragma once

#include "chess/coach/review.hpp"
#include "chess/pgn/pgn_game.hpp"

namespace parlor::chess::coach {

/// `game` with its review, ready for `write_pgn`: accuracy tags, an [%eval] after each move, and for each
/// bad move a glyph, a sentence and the better line. A praised move gets the first two. The game's own notes
/// stay, but for a glyph that the review overrules; an earlier review's go.
PgnGame annotated(PgnGame game, const Review& review);

}  // namespace parlor::chess::coach
