#pragma once

#include "chess/coach/practice/puzzle.hpp"
#include "chess/play/job_codecs.hpp"
#include "host/job.hpp"

namespace parlor::chess {

struct AnswerVerdict {
    bool accepted = false;
    /// How a refused move is punished. It never gives the solution away.
    std::optional<coach::Explanation> refutation;

    PARLOR_FIELDS(AnswerVerdict, accepted, refutation)
};

/// Asks whether a move solves a puzzle.
struct AnswerRequest {
    using Reply = AnswerVerdict;

    /// The puzzle's position, and the answer as its one move.
    Game attempt;
    /// As in `coach::Puzzle`.
    Move played{};
    coach::Analysis best;
    coach::Analysis reply;
    std::uint64_t nodes = coach::Effort{}.nodes;

    PARLOR_FIELDS(AnswerRequest, attempt, played, best, reply, nodes)
};

AnswerVerdict run_job(const AnswerRequest& request, const JobContext& context);

}  // namespace parlor::chess
