#pragma once

#include <string>

#include "host/job.hpp"

namespace parlor::wordmonger {

struct DailyPar {
    int points = 0;

    PARLOR_FIELDS(DailyPar, points)
};

struct ParRequest {
    using Reply = DailyPar;

    /// Days since 1970.
    int day = 0;
    /// Its code.
    std::string language;

    PARLOR_FIELDS(ParRequest, day, language)
};

DailyPar run_job(const ParRequest& request, const JobContext& context);

}  // namespace parlor::wordmonger
