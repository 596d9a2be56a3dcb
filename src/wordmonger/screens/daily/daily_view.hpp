#pragma once

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// A date, as a block: the day of the month on a tile, beside the weekday and the month.
struct DateBanner {
    std::string day;
    std::string weekday;
    std::string month;

    PARLOR_FIELDS(DateBanner, day, weekday, month)
};

}  // namespace parlor::wordmonger
