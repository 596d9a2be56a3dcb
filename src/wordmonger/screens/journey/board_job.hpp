#pragma once

#include <vector>

#include "host/job.hpp"
#include "wordmonger/play/journey/boards.hpp"

namespace parlor::wordmonger {

/// A `JourneyBoard` as it travels.
struct MadeBoard {
    int seed = 0;
    int slides = 0;
    int pace_ticks = 0;
    std::vector<int> star_points;

    JourneyBoard numbered(int board) const;

    PARLOR_FIELDS(MadeBoard, seed, slides, pace_ticks, star_points)
};

/// Makes and proves a board beyond the planned ones.
struct BoardRequest {
    using Reply = MadeBoard;

    int board = 0;
    /// Its code.
    std::string language;

    PARLOR_FIELDS(BoardRequest, board, language)
};

MadeBoard run_job(const BoardRequest& request, const JobContext& context);

}  // namespace parlor::wordmonger
