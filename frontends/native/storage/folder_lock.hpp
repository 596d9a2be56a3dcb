#pragma once

#include <filesystem>

namespace parlor::storage {

/// Claims a folder for one program. The system holds the claim and drops it when the process ends, however
/// it ends; it needs no room on the disk, and leaves nothing behind to go stale.
class FolderLock {
public:
    explicit FolderLock(std::filesystem::path folder) : folder_(std::move(folder)) {}
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    /// Makes the folder if need be, and claims it if it can. False only if another program has it.
    bool claim();

private:
    std::filesystem::path folder_;
    int descriptor_ = -1;
};

}  // namespace parlor::storage
