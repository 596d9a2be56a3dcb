#pragma once

#include <optional>

#include "chess/learn/endgames/referee.hpp"
#include "chess/learn/puzzles/puzzle_import.hpp"
#include "chess/learn/refutation.hpp"
#include "chess/play/job_codecs.hpp"
#include "host/job.hpp"

namespace parlor::chess::learn {

struct RefutationReply {
    std::optional<Refutation> refutation;

    PARLOR_FIELDS(RefutationReply, refutation)
};

/// As `refute` takes them.
struct RefutationRequest {
    using Reply = RefutationReply;

    Game game;
    Move right{};
    std::optional<Move> wrong;
    std::uint64_t nodes = refutation_nodes;

    PARLOR_FIELDS(RefutationRequest, game, right, wrong, nodes)
};

struct RulingRequest {
    using Reply = Ruling;

    Aim aim = Aim::Mate;
    Game game;
    std::uint64_t nodes = referee_nodes;

    PARLOR_FIELDS(RulingRequest, aim, game, nodes)
};

struct PuzzleImportReport {
    ImportTally tally;
    /// The puzzles since the last report.
    std::string table;
    /// Of the file as it is stored.
    std::uint64_t bytes = 0;
    /// In English, why the rest of a packed file did not come out.
    std::string unpacking_fault;

    PARLOR_FIELDS(PuzzleImportReport, tally, table, bytes, unpacking_fault)
};

struct PuzzleImportRequest {
    using Progress = PuzzleImportReport;
    using Reply = PuzzleImportReport;

    File file;
    ImportFilter filter;
    /// The ids of the puzzles that were imported before.
    std::vector<std::string> known;

    PARLOR_FIELDS(PuzzleImportRequest, file, filter, known)
};

RefutationReply run_job(const RefutationRequest& request, const JobContext& context);
Ruling run_job(const RulingRequest& request, const JobContext& context);
/// Reads the file once, unpacking it on the way, and stops as soon as it has enough.
PuzzleImportReport run_job(const PuzzleImportRequest& request, const JobContext& context);

}  // namespace parlor::chess::learn
