#include "chess/screens/review/review_job.hpp"

namespace parlor::chess {

AnalysedGame run_job(const ReviewRequest& request, const JobContext& context) {
    constexpr double share_between_reports = 0.02;
    double reported = 0;
    const auto report = [&](double done) {
        if (done >= reported + share_between_reports) {
            reported = done;
            context.report(ReviewProgress{done});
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
