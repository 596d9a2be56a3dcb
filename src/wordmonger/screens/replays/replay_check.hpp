#pragma once

#include "host/job.hpp"
#include "wordmonger/screens/replays/replay_json.hpp"
#include "wordmonger/screens/replays/replay_problem.hpp"

namespace parlor::wordmonger {

/// Has either a replay or a problem.
struct CheckedReplay {
    std::optional<Replay> replay;
    std::optional<ReplayProblem> problem;

    PARLOR_FIELDS(CheckedReplay, replay, problem)
};

/// Reads a file and plays it through. The replay is given only if its score holds.
struct ReplayCheckRequest {
    using Reply = CheckedReplay;

    File file;

    PARLOR_FIELDS(ReplayCheckRequest, file)
};

CheckedReplay run_job(const ReplayCheckRequest& request, const JobContext& context);

}  // namespace parlor::wordmonger
