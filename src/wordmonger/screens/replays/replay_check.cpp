#include "wordmonger/screens/replays/replay_check.hpp"

#include <istream>

#include "wordmonger/play/replays/playback.hpp"

namespace parlor::wordmonger {

CheckedReplay run_job(const ReplayCheckRequest& request, const JobContext& context) {
    const auto stream = context.files.open(request.file);
    if (!*stream) {
        return {.problem = ReplayProblem::CannotOpen};
    }
    auto replay = read_replay(*stream);
    if (!replay) {
        return {.problem = problem_from(replay.error())};
    }
    if (const auto problem = find_problem(*replay)) {
        return {.problem = problem};
    }
    if (const auto summary = check_replay(*replay, context.stop); !summary) {
        return {.problem = problem_from(summary.error())};
    }
    return {.replay = std::move(*replay)};
}

}  // namespace parlor::wordmonger
