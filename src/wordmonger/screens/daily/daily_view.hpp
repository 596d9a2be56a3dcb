#pragma once

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// A block that shows a date, with its day on a tile, over other blocks.
struct DatedBlocks {
    std::string day;
    std::string weekday;
    std::string month;
    ui::Blocks blocks;

    PARLOR_FIELDS(DatedBlocks, day, weekday, month, blocks)
};

}  // namespace parlor::wordmonger
