#include "wordmonger/screens/daily/par_job.hpp"
#include "wordmonger/screens/journey/board_job.hpp"
#include "wordmonger/screens/recap/recap_job.hpp"
#include "wordmonger/screens/replays/replay_check.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

void add_jobs(JobTable& jobs) {
    jobs.add<BoardRequest>();
    jobs.add<ParRequest>();
    jobs.add<RecapRequest>();
    jobs.add<ReplayCheckRequest>();
}

}  // namespace parlor::wordmonger
