#pragma once

#include "host/job.hpp"
#include "wordmonger/screens/recap/recap_views.hpp"
#include "wordmonger/screens/replays/replay_json.hpp"

namespace parlor::wordmonger {

struct RecapHazard {
    /// In reading order.
    int cell = 0;
    Hazard hazard = Hazard::Plain;
    int fuse_seconds = 0;

    PARLOR_FIELDS(RecapHazard, cell, hazard, fuse_seconds)
};

/// A `RecapWord` in a compact form, since a long run has thousands.
struct RecapEntry {
    std::string word;
    int points = 0;
    int level = 0;
    /// Where the word starts, after any slide.
    int column = 0;
    int row = 0;
    std::optional<RecapSlide> slide;
    /// For each cell before the slide, in reading order: its letter or a space, and its multiplier as a
    /// digit.
    std::string letters;
    std::string multipliers;
    /// The cells in which the word's tiles then are.
    std::vector<int> word_cells;
    std::vector<RecapHazard> hazards;

    PARLOR_FIELDS(RecapEntry, word, points, level, column, row, slide, letters, multipliers, word_cells,
                  hazards)
};

struct RecapLists {
    std::vector<RecapEntry> played;
    std::vector<RecapEntry> missed;

    PARLOR_FIELDS(RecapLists, played, missed)
};

struct RecapRequest {
    using Reply = RecapLists;

    Replay replay;
    /// Nothing for the whole run.
    std::optional<int> level;

    PARLOR_FIELDS(RecapRequest, replay, level)
};

RecapLists run_job(const RecapRequest& request, const JobContext& context);

/// The entry's board, in reading order.
std::vector<RecapCell> cells_of(const RecapEntry& entry, WordLanguage language);

}  // namespace parlor::wordmonger
