#pragma once
// The analysis board's questions about the position at the end of a game.

#include "chess/play/job_codecs.hpp"
#include "chess/study/questions.hpp"
#include "host/job.hpp"

namespace parlor::chess::study {

struct LinesRequest {
    using Progress = BestLines;
    using Reply = BestLines;

    Game game;
    int lines = 1;
    /// About twenty seconds on a desktop. Then it rests, for a phone's sake.
    std::uint64_t nodes = 25'000'000;

    PARLOR_FIELDS(LinesRequest, game, lines, nodes)
};

/// The same of an outside engine, which ends with the job. Only a host that can run programs has a function
/// for it.
struct OutsideLinesRequest {
    using Progress = BestLines;
    using Reply = BestLines;

    /// The program and its arguments.
    std::vector<std::string> command;
    Game game;
    int lines = 1;
    std::chrono::milliseconds time{20'000};

    PARLOR_FIELDS(OutsideLinesRequest, command, game, lines, time)
};

struct ThreatRequest {
    using Reply = Threat;

    Game game;
    std::uint64_t nodes = 200'000;

    PARLOR_FIELDS(ThreatRequest, game, nodes)
};

struct PopularMoves {
    std::vector<PopularMove> moves;

    PARLOR_FIELDS(PopularMoves, moves)
};

struct PopularMovesRequest {
    using Reply = PopularMoves;

    Game game;
    int rating = 0;

    PARLOR_FIELDS(PopularMovesRequest, game, rating)
};

inline BestLines run_job(const LinesRequest& request, const JobContext& context) {
    return find_lines(request.game, request.lines, request.nodes, context.stop, context.workers,
                      [&](const BestLines& lines) { context.report(lines); });
}

inline Threat run_job(const ThreatRequest& request, const JobContext& context) {
    return find_threat(request.game, request.nodes, context.stop, context.workers);
}

inline PopularMoves run_job(const PopularMovesRequest& request, const JobContext& /*context*/) {
    return {popular_moves(request.game, request.rating)};
}

}  // namespace parlor::chess::study
