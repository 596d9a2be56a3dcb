#pragma once

#include <vector>

#include "base/result.hpp"
#include "wordmonger/rules/tiles/board.hpp"

namespace parlor::wordmonger {

enum class SlideRefusal {
    NotInLine,
    NothingToMove,
    Locked,
    /// An egg or a closed cell is in the way.
    Obstructed,
    /// A journey's board has had all its slides.
    NoneLeft,
};

/// The moves that carry the tile at `from` to `to`, that tile's first; the tiles and empty cells between
/// shift one cell the other way. Refused if the cells are not in line or something is in the way.
Result<std::vector<TileMove>, SlideRefusal> plan_slide(const Board& board, Cell from, Cell to);

/// Makes all of `moves` at once. Tiles may be left floating.
void move_tiles(Board& board, const std::vector<TileMove>& moves);

}  // namespace parlor::wordmonger
