#pragma once

// Passing animations on the board of a run. A cell is a position in reading order.

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

PARLOR_ENUM(CellLook, Refusal, Ignition, Smoke, Blast, Thaw, Freeze, Egg, Shatter, Fright)

/// Something that is drawn at each of `cells`.
struct CellEffect {
    CellLook look = CellLook::Refusal;
    std::vector<int> cells;

    PARLOR_FIELDS(CellEffect, look, cells)
};

/// A played word's tiles fly to the score. The three lists have an item for each tile, in the order read.
struct WordEffect {
    std::vector<std::string> letters;
    std::vector<int> values;
    std::vector<int> cells;
    int points = 0;

    PARLOR_FIELDS(WordEffect, letters, values, cells, points)
};

/// The archer's rocket visits the two cells whose tiles change places.
struct RocketEffect {
    int first = 0;
    int second = 0;

    PARLOR_FIELDS(RocketEffect, first, second)
};

}  // namespace parlor::wordmonger
