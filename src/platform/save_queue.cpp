#include "platform/save_queue.hpp"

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
        case storage::Fault::Kind::Unread:
            return SaveQueue::Unread;
        default:
            return SaveQueue::WriteFailed;
    }
}

/// Merging transactions keeps each of them whole: the merged one is written entirely or not at all.
void merge_newer(storage::Changes newer, storage::Changes& changes) {
    newer.merge(changes);
    changes = std::move(newer);
}

}  // namespace

SaveQueue::SaveQueue(const QString& folder, std::chrono::milliseconds retry_delay)
    : retry_delay_(retry_delay),
      folder_(folder.toStdU16String()),
      folder_lock_(folder.toStdU16String()),
      store_(load(), *this) {
    if (notice_ != SecondCopy && notice_ != NewerVersion && notice_ != Unread) {
        writer_ = std::jthread([this](const std::stop_token& stop) { write_until_stopped(stop); });
    }
}

SaveQueue::~SaveQueue() {
    hand_over();
}

bool SaveQueue::all_saved() {
    const std::lock_guard lock(mutex_);
    return gathered_.empty() && queued_.empty() && !writing_;
}

storage::Entries SaveQueue::load() {
    if (!folder_lock_.claim()) {
        notice_ = SecondCopy;
        return folder_.read().value_or(storage::Entries{});
    }
    storage::Loaded loaded = folder_.load();
    if (loaded.recovery != storage::Recovery::NotNeeded) {
        notice_ = loaded.recovery == storage::Recovery::RestoredBackup ? RestoredBackup : StartedAfresh;
    } else if (loaded.fault) {
        notice_ = notice_for(*loaded.fault);
    }
    return std::move(loaded.entries);
}

void SaveQueue::QueuedStore::persist(const storage::Changes& changes) {
    if (queue_.gathered_.empty()) {
        QMetaObject::invokeMethod(&queue_, &SaveQueue::hand_over, Qt::QueuedConnection);
    }
    merge_newer(changes, queue_.gathered_);
}

void SaveQueue::hand_over() {
    const std::lock_guard lock(mutex_);
    merge_newer(std::exchange(gathered_, {}), queued_);
    wake_.notify_one();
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
        if (folder_.take_repair()) {
            post(Repaired);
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
        writing_ = true;
    }
    const Notice failure = write(changes);
    if (failure != std::exchange(failure_, failure)) {
        post(failure == NoNotice ? SavingResumed : failure);
    }
    const std::lock_guard lock(mutex_);
    writing_ = false;
    if (failure != NoNotice) {
        queued_.merge(changes);  // Where a key changed again meanwhile, the newer value stays.
    }
    return failure == NoNotice;
}

SaveQueue::Notice SaveQueue::write(const storage::Changes& changes) {
    // If the folder could not be made at the start, the claim is still owed.
    if (!folder_lock_.claim()) {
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
