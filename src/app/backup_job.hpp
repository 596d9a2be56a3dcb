#pragma once

// The job that reads and checks a backup file. It hands the entries over in parts, so that the application is
// never held up for long.

#include <optional>
#include <string>

#include "host/job.hpp"
#include "store/backup_file.hpp"

namespace parlor {

struct BackupPart {
    /// Those read since the last part, as a backup file, since their bytes need not be UTF-8.
    std::string entries;
    /// Roughly how much of the file has been read, from 0 to 1.
    double done = 0;
    /// Only in the last part. The entries of all the parts must then be dropped.
    std::optional<storage::BackupError::Kind> fault;

    PARLOR_FIELDS(BackupPart, entries, done, fault)
};

struct BackupRequest {
    using Progress = BackupPart;
    using Reply = BackupPart;

    File file;

    PARLOR_FIELDS(BackupRequest, file)
};

BackupPart run_job(const BackupRequest& request, const JobContext& context);

}  // namespace parlor
