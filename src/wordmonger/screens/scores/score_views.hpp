#pragma once

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// One entry of the score table.
struct ScoreRow {
    int rank = 1;
    /// The picture that stands for the rank, if it has one.
    std::string crown;
    std::string name;
    std::string points;
    /// The best word and the word power.
    std::string remark;
    std::string level;
    /// Takes the place of `level` in a large window.
    std::string level_and_date;
    /// The latest entry stands out, and is scrolled into view.
    bool latest = false;
    std::string spoken;
    std::string spoken_detail;

    PARLOR_FIELDS(ScoreRow, rank, crown, name, points, remark, level, level_and_date, latest, spoken,
                  spoken_detail)
};

/// A score table, as a block.
struct ScoreRows {
    std::vector<ScoreRow> rows;

    PARLOR_FIELDS(ScoreRows, rows)
};

}  // namespace parlor::wordmonger
