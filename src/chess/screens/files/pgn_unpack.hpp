#pragma once

// The job that unpacks a file of games. The list seeks in the file, which a packed one does not allow.

#include <cstdint>

#include "host/job.hpp"

namespace parlor::chess {

struct UnpackProgress {
    /// Of the packed file.
    std::uint64_t bytes = 0;

    PARLOR_FIELDS(UnpackProgress, bytes)
};

struct PgnUnpackRequest {
    using Progress = UnpackProgress;
    using Reply = Unpacked;

    File file;

    PARLOR_FIELDS(PgnUnpackRequest, file)
};

/// Stops just past the limit for a file, so that the reader refuses what came out.
Unpacked run_job(const PgnUnpackRequest& request, const JobContext& context);

}  // namespace parlor::chess
