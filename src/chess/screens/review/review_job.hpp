#pragma once

#include "chess/coach/analysis.hpp"
#include "chess/play/job_codecs.hpp"
#include "host/job.hpp"

namespace parlor::chess {

/// What `coach::review_from` needs.
struct AnalysedGame {
    std::vector<coach::Analysis> positions;

    PARLOR_FIELDS(AnalysedGame, positions)
};

/// Analyses every position of a game.
struct ReviewRequest {
    using Progress = coach::Headway;
    using Reply = AnalysedGame;

    Game game;
    std::uint64_t nodes = coach::Effort{}.nodes;
    /// Nobody is waiting for it, so it takes one core and gives way. Otherwise it takes them all.
    bool in_background = false;

    PARLOR_FIELDS(ReviewRequest, game, nodes, in_background)
};

AnalysedGame run_job(const ReviewRequest& request, const JobContext& context);

}  // namespace parlor::chess
