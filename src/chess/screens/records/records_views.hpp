#pragma once

#include "screens/block_views.hpp"

namespace parlor::chess {

/// A trophy, its medal, and what earns the next one.
struct TrophyTile {
    std::string art;
    std::string name;
    /// Empty until it is won.
    std::string medal;
    std::string task;
    /// All of it, for a screen reader.
    std::string spoken;

    PARLOR_FIELDS(TrophyTile, art, name, medal, task, spoken)
};

/// The wins, losses and draws with one colour.
struct ResultsLine {
    std::string art;
    std::string side;
    /// Their names head the columns.
    std::vector<ui::Figure> counts;
    std::string spoken;

    PARLOR_FIELDS(ResultsLine, art, side, counts, spoken)
};

/// The results against one opponent.
struct ResultsCard {
    std::string title;
    bool played = false;
    ResultsLine white;
    ResultsLine black;
    /// From 0 to 1.
    double share_won = 0;
    std::string summary;

    PARLOR_FIELDS(ResultsCard, title, played, white, black, share_won, summary)
};

}  // namespace parlor::chess
