#include "platform/save_queue.hpp"

#include <QDir>

namespace parlor {
namespace {

constexpr auto backup_interval = std::chrono::minutes(5);

SaveQueue::Notice notice_for(const storage::Fault& fault) {
    switch (fault.kind) {
        case storage::Fault::Kind::DiskFull:
            return SaveQueue::DiskFull;
        case storage::Fault::Kind::ReadOnly:
            return SaveQueue::ReadOnly;
        case storage::Fault::Kind::NewerVersion:
            return SaveQueue::NewerVersion;
        default:
            return SaveQueue::WriteFailed;
    }
}

}  // namespace

SaveQueue::SaveQueue(const QString& folder, std::chrono::milliseconds retry_delay)
    : retry_delay_(retry_delay),
      folder_(folder.toStdU16String()),
      folder_lock_(QDir(folder).filePath("parlor.lock")),
      store_(load(), *this) {
    if (notice_ != SecondCopy && notice_ != NewerVersion) {
        writer_ = std::jthread([this](const std::stop_token& stop) { write_until_stopped(stop); });
    }
}

SaveQueue::~SaveQueue() = default;

storage::Entries SaveQueue::load() {
    QDir().mkpath(QFileInfo(folder_lock_.fileName()).path());
    // A lock goes stale when its process is gone, never by age.
    folder_lock_.setStaleLockTime(0);
    if (!folder_lock_.tryLock(0) && folder_lock_.error() == QLockFile::LockFailedError) {
        notice_ = SecondCopy;
        return folder_.read().value_or(storage::Entries{});
    }
    storage::Loaded loaded = folder_.load();
    if (loaded.fault) {
        notice_ = notice_for(*loaded.fault);
    } else if (loaded.recovery != storage::Recovery::NotNeeded) {
        notice_ = loaded.recovery == storage::Recovery::RestoredBackup ? RestoredBackup : StartedAfresh;
    }
    return std::move(loaded.entries);
}

void SaveQueue::QueuedStore::persist(const storage::Changes& changes) {
    // Merging transactions keeps each of them whole: the merged one is written entirely or not at all.
    const std::lock_guard lock(queue_.mutex_);
    for (const auto& [key, value] : changes) {
        queue_.queued_.insert_or_assign(key, value);
    }
    queue_.wake_.notify_one();
}

void SaveQueue::write_until_stopped(const std::stop_token& stop) {
    std::chrono::steady_clock::time_point backup_due;
    bool backup_is_behind = false;
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return !queued_.empty(); })) {
        const bool last_try = stop.stop_requested();
        lock.unlock();
        const bool written = write_queued();
        backup_is_behind = backup_is_behind || written;
        if (written && std::chrono::steady_clock::now() >= backup_due) {
            backup_is_behind = !folder_.back_up();
            backup_due = std::chrono::steady_clock::now() + backup_interval;
        }
        lock.lock();
        if (!written) {
            if (last_try) {
                return;
            }
            wake_.wait_for(lock, stop, retry_delay_, [] { return false; });
        }
    }
    if (backup_is_behind && !folder_.back_up()) {
        qWarning("The saved games could not be backed up.");
    }
}

bool SaveQueue::write_queued() {
    storage::Changes changes;
    {
        const std::lock_guard lock(mutex_);
        changes.swap(queued_);
    }
    const Notice failure = write(changes);
    if (failure != std::exchange(failure_, failure)) {
        post(failure == NoNotice ? SavingResumed : failure);
    }
    if (failure != NoNotice) {
        const std::lock_guard lock(mutex_);
        queued_.merge(changes);  // Where a key changed again meanwhile, the newer value stays.
    }
    return failure == NoNotice;
}

SaveQueue::Notice SaveQueue::write(const storage::Changes& changes) {
    // The lock file cannot be made on a full or read-only disk, so it may still be owed.
    if (!folder_lock_.isLocked() && !folder_lock_.tryLock(0) &&
        folder_lock_.error() == QLockFile::LockFailedError) {
        return SecondCopy;
    }
    const auto written = folder_.write(changes);
    return written ? NoNotice : notice_for(written.error());
}

void SaveQueue::post(Notice notice) {
    QMetaObject::invokeMethod(
        this,
        [this, notice] {
            notice_ = notice;
            emit noticeChanged();
        },
        Qt::QueuedConnection);
}

}  // namespace parlor
