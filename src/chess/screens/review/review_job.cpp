#include "chess/screens/review/review_job.hpp"

#include <utility>

namespace parlor::chess {

AnalysedGame run_job(const ReviewRequest& request, const JobContext& context) {
    constexpr double share_between_reports = 0.02;
    double reported = 0;
    bool has_evaluations = false;
    const auto report = [&](const coach::Headway& headway) {
        const bool first_results = !headway.evaluations.empty() && !std::exchange(has_evaluations, true);
        if (first_results || headway.done >= reported + share_between_reports) {
            reported = headway.done;
            context.report(headway);
        }
    };
    if (request.in_background) {
        context.workers.give_way();
    }
    auto positions = coach::analyse(
        request.game,
        {.nodes = request.nodes, .threads = request.in_background ? 1 : 0, .workers = context.workers},
        context.stop, report);
    return positions ? AnalysedGame{std::move(*positions)} : AnalysedGame{};
}

}  // namespace parlor::chess
