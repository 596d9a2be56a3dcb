#pragma once

// Blocks of the dialog that ends a run.

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// The score, beside the way to its recap.
struct FinalScore {
    ui::Figure score;
    ui::Control recap;

    PARLOR_FIELDS(FinalScore, score, recap)
};

/// The run's place in the score table.
struct ScorePlacing {
    /// A crown; empty for a place that has none.
    std::string art;
    std::string text;

    PARLOR_FIELDS(ScorePlacing, art, text)
};

}  // namespace parlor::wordmonger
