#include "wordmonger/screens/daily/par_job.hpp"

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/play/players/par.hpp"
#include "wordmonger/saves/daily.hpp"

namespace parlor::wordmonger {

DailyPar run_job(const ParRequest& request, const JobContext& /*context*/) {
    const Lexicon& lexicon = latest_edition(language_with_code(request.language).value()).lexicon();
    return {daily_par(daily_seed(Date(std::chrono::days(request.day))), lexicon)};
}

}  // namespace parlor::wordmonger
