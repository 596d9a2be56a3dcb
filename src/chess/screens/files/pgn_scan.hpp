#pragma once

// The job that reads a PGN file through once, to count its games and note where they are.

#include <cstdint>
#include <vector>

#include "chess/pgn/pgn_bookmark.hpp"
#include "host/job.hpp"

namespace parlor::chess {

/// A run of games that is short enough to read again at once. It lasts until the next section begins.
struct PgnSection {
    /// Counted from 0.
    int first_game = 0;
    PgnBookmark start;

    PARLOR_FIELDS(PgnSection, first_game, start)
};

/// How far a scan has come.
struct PgnScanReport {
    /// Those that have begun since the last report.
    std::vector<PgnSection> sections;
    int games = 0;
    /// How many of `games` cannot be read.
    int faulty = 0;
    std::uint64_t bytes = 0;
    /// As `PgnReader::detected_encoding`.
    std::string detected_encoding;

    PARLOR_FIELDS(PgnScanReport, sections, games, faulty, bytes, detected_encoding)
};

struct PgnScanRequest {
    using Progress = PgnScanReport;
    using Reply = PgnScanReport;

    File file;
    /// Empty to detect it.
    std::string encoding;

    PARLOR_FIELDS(PgnScanRequest, file, encoding)
};

PgnScanReport run_job(const PgnScanRequest& request, const JobContext& context);

}  // namespace parlor::chess
