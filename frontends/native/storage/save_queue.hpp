#pragma once

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "native/posix/folder_lock.hpp"
#include "native/storage/data_folder.hpp"
#include "store/transaction.hpp"

namespace parlor::storage {

/// Writes transactions to a data folder on a thread of its own, so that no frame waits for the disk.
/// What cannot be written is kept and tried again.
class SaveQueue {
public:
    struct Opened {
        Entries entries;
        SaveReport report;
    };

    /// `on_report` is called on the writer's thread after each try at writing, up to the end of the
    /// destructor.
    SaveQueue(std::filesystem::path folder, std::function<void(SaveReport)> on_report,
              std::chrono::milliseconds retry_delay = std::chrono::seconds(2));
    SaveQueue(const SaveQueue&) = delete;
    SaveQueue& operator=(const SaveQueue&) = delete;
    /// Writes what is still queued, then backs the database up.
    ~SaveQueue() = default;

    /// Claims the folder and reads it. Call it once, before `save`.
    Opened open();

    /// Never waits for the disk.
    void save(Transaction transaction);

private:
    void write_until_stopped(const std::stop_token& stop);
    /// Tries to write the queued changes, and reports. False if they are to be tried again.
    bool write_queued();
    Obstacle write(const Changes& changes);
    void back_up();
    void report();

    DataFolder folder_;
    FolderLock folder_lock_;
    std::function<void(SaveReport)> on_report_;
    std::chrono::milliseconds retry_delay_;

    // After `open`, only the writer's thread uses these.
    SaveReport status_;
    std::chrono::steady_clock::time_point backup_due_;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    /// All the transactions that wait, merged into one under the latest number.
    std::optional<Transaction> queued_;
    /// Last, so that it is joined before the other members go.
    std::jthread writer_;
};

}  // namespace parlor::storage
