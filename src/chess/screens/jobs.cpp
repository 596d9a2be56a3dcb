#include "chess/screens/chess_module.hpp"
#include "chess/screens/game/search_jobs.hpp"

namespace parlor::chess {

void add_jobs(JobTable& jobs) {
    jobs.add<ComputerMoveRequest>();
    jobs.add<ChessHintRequest>();
    jobs.add<DrawOfferRequest>();
}

}  // namespace parlor::chess
