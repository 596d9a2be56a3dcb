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

/// The days of a month, in rows of a week.
struct MonthGrid {
    std::string month;
    ui::Control earlier;
    ui::Control later;
    /// A letter for each column.
    std::vector<std::string> weekdays;
    /// How many places come before the first day.
    int blanks = 0;
    /// `primary` marks a day that was played on its date, and `chosen` one that was only played later.
    std::vector<ui::Control> days;

    PARLOR_FIELDS(MonthGrid, month, earlier, later, weekdays, blanks, days)
};

}  // namespace parlor::wordmonger
