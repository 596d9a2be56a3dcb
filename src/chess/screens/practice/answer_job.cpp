#include "chess/screens/practice/answer_job.hpp"

namespace parlor::chess {

AnswerVerdict run_job(const AnswerRequest& request, const JobContext& context) {
    const coach::Puzzle puzzle{.position = request.attempt.start(),
                               .played = request.played,
                               .best = request.best,
                               .reply = request.reply};
    const auto answer =
        coach::judge_answer(puzzle, request.attempt.moves().at(0),
                            {.nodes = request.nodes, .workers = context.workers}, context.stop);
    if (!answer) {
        return {};
    }
    const bool punished = answer->why && answer->why->is_punishment();
    return {answer->accepted, punished ? answer->why : std::nullopt};
}

}  // namespace parlor::chess
