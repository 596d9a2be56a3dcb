#pragma once

#include <filesystem>
#include <utility>

#include "native/storage/fault.hpp"

namespace parlor::storage {

/// Claims a folder for one program. The system holds the claim and drops it when the process ends, however
/// it ends, so it cannot go stale.
///
/// The claim is two locks, either of which is enough: an `flock` on the folder, which needs no room on the
/// disk, and a record lock on the file `parlor.lock`, which works on network disks that lack `flock`.
class FolderLock {
public:
    /// The system's `flock`; a test passes one that is unsupported.
    using Flock = int (*)(int descriptor, int operation);

    explicit FolderLock(std::filesystem::path folder);
    FolderLock(std::filesystem::path folder, Flock flock) : folder_(std::move(folder)), flock_(flock) {}
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { release(); }

    /// Makes the folder if need be, and claims it unless that is done. Nothing may be written after a fault.
    Attempt<> claim();

private:
    bool holds_present_folder() const;
    void release();

    std::filesystem::path folder_;
    Flock flock_;
    int folder_descriptor_ = -1;
    int file_descriptor_ = -1;
};

}  // namespace parlor::storage
