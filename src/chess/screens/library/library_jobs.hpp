#pragma once
// The jobs that go through every pack: searching, and importing without duplicates.

#include "chess/library/pack.hpp"
#include "chess/library/search.hpp"
#include "host/job.hpp"

namespace parlor::chess::library {

struct PackFiles {
    File cards;
    File moves;
    int games = 0;
    /// As in `PackEntry`.
    std::vector<int> removed;

    PARLOR_FIELDS(PackFiles, cards, moves, games, removed)
};

/// A '1' for each game of a pack that is still in it, and a '0' for each that is not.
std::string present_games(const PackFiles& pack);

struct Findings {
    /// For each pack, as `present_games`, with only the games that were found.
    std::vector<std::string> hits;
    std::vector<Tally> tallies;
    /// In packs that are damaged or missing.
    int unreadable = 0;

    PARLOR_FIELDS(Findings, hits, tallies, unreadable)
};

struct LibrarySearchRequest {
    using Reply = Findings;

    Query query;
    std::vector<PackFiles> packs;

    PARLOR_FIELDS(LibrarySearchRequest, query, packs)
};

Findings run_job(const LibrarySearchRequest& request, const JobContext& context);

/// How far an import has come.
struct ImportReport {
    /// The games since the last report, if they fill a pack or are the last.
    Pack pack;
    int duplicates = 0;
    int faulty = 0;
    /// Only at the end: the few names that the file has most often, the commonest first.
    std::vector<std::string> names;

    PARLOR_FIELDS(ImportReport, pack, duplicates, faulty, names)
};

struct LibraryImportRequest {
    using Progress = ImportReport;
    using Reply = ImportReport;

    File file;
    /// As in `PgnOptions`.
    std::string encoding;
    std::string detected_encoding;
    /// What the library has already: its packs, and the fingerprints of its other games.
    std::vector<PackFiles> packs;
    std::vector<std::string> fingerprints;

    PARLOR_FIELDS(LibraryImportRequest, file, encoding, detected_encoding, packs, fingerprints)
};

ImportReport run_job(const LibraryImportRequest& request, const JobContext& context);

}  // namespace parlor::chess::library
