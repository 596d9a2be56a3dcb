#pragma once

#include <vector>

#include "chess/saves/career.hpp"
#include "chess/saves/rating.hpp"
#include "chess/saves/results.hpp"

namespace parlor::chess {

/// All that the records show, except the standing against one opponent, which `standing_of` gives.
struct Records {
    Results results;
    Standing overall;
    std::vector<RatingPoint> ratings;
    std::vector<Trophy> trophies;
};

/// Quick enough to call each time that the records open.
Records load_records(const storage::Store& store);

}  // namespace parlor::chess
