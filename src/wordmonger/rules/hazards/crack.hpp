#pragma once

#include <span>

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Cracks the plain tile at `cell`, or breaks the cracked one and settles the board.
void hit_with_egg(Outcome& now, Cell cell);

/// Breaks each cracked tile that a slide has just moved. Tiles may be left floating.
void break_slid_tiles(Outcome& now, std::span<const TileMove> moves);

}  // namespace parlor::wordmonger
