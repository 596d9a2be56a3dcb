#include "chess/screens/chess_module.hpp"
#include "chess/screens/game/search_jobs.hpp"
#include "chess/screens/library/pgn_scan.hpp"
#include "chess/screens/library/pgn_unpack.hpp"
#include "chess/screens/practice/answer_job.hpp"
#include "chess/screens/review/review_job.hpp"

namespace parlor::chess {

void add_jobs(JobTable& jobs) {
    jobs.add<ComputerMoveRequest>();
    jobs.add<ChessHintRequest>();
    jobs.add<DrawOfferRequest>();
    jobs.add<PgnScanRequest>();
    jobs.add<PgnUnpackRequest>();
    jobs.add<ReviewRequest>();
    jobs.add<AnswerRequest>();
}

}  // namespace parlor::chess
