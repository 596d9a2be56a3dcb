#include "wordmonger/screens/recap/recap_job.hpp"
#include "wordmonger/screens/replays/replay_check.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

void add_jobs(JobTable& jobs) {
    jobs.add<RecapRequest>();
    jobs.add<ReplayCheckRequest>();
}

}  // namespace parlor::wordmonger
