#include "native/storage/save_queue.hpp"

#include <utility>

namespace parlor::storage {
namespace {

constexpr auto backup_interval = std::chrono::minutes(5);
/// The folder remembers what changed since its last backup, so more than this is backed up at once.
constexpr std::size_t many_changes = 1000;

Obstacle obstacle_of(const Fault& fault) {
    switch (fault.kind) {
        case Fault::Kind::DiskFull:
            return Obstacle::DiskFull;
        case Fault::Kind::ReadOnly:
            return Obstacle::ReadOnly;
        case Fault::Kind::NewerVersion:
            return Obstacle::NewerVersion;
        case Fault::Kind::Unread:
            return Obstacle::Unread;
        case Fault::Kind::InUse:
            return Obstacle::SecondCopy;
        default:
            return Obstacle::WriteFailed;
    }
}

/// With these, what the program has in memory is not what the disk holds, so writing later would do harm.
bool lasts_until_restart(Obstacle obstacle) {
    return obstacle == Obstacle::SecondCopy || obstacle == Obstacle::NewerVersion ||
           obstacle == Obstacle::Unread;
}

}  // namespace

SaveQueue::SaveQueue(std::filesystem::path folder, std::function<void(SaveReport)> on_report,
                     std::chrono::milliseconds retry_delay)
    : folder_(folder),
      folder_lock_(std::move(folder)),
      on_report_(std::move(on_report)),
      retry_delay_(retry_delay) {}

SaveQueue::Opened SaveQueue::open() {
    const auto claimed = folder_lock_.claim();
    Loaded loaded = claimed ? folder_.load() : folder_.read();
    if (!claimed && (claimed.error().kind == Fault::Kind::InUse || !loaded.fault)) {
        loaded.fault = claimed.error();
    }
    status_.obstacle = loaded.fault ? obstacle_of(*loaded.fault) : Obstacle::None;
    Opened opened{std::move(loaded.entries), {.obstacle = status_.obstacle, .repair = loaded.repair}};
    writer_ = std::jthread([this](const std::stop_token& stop) { write_until_stopped(stop); });
    return opened;
}

void SaveQueue::save(Transaction transaction) {
    const std::lock_guard lock(mutex_);
    if (queued_) {
        transaction.changes.merge(queued_->changes);  // Where both have a key, the newer value stays.
    }
    queued_ = std::move(transaction);
    wake_.notify_one();
}

void SaveQueue::write_until_stopped(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return queued_.has_value(); })) {
        const bool last_try = stop.stop_requested();
        lock.unlock();
        const bool done = write_queued();
        if (std::chrono::steady_clock::now() >= backup_due_) {
            back_up();
        }
        lock.lock();
        if (!done) {
            if (last_try) {
                break;
            }
            wake_.wait_for(lock, stop, retry_delay_, [] { return false; });
        }
    }
    lock.unlock();
    back_up();
}

bool SaveQueue::write_queued() {
    std::unique_lock lock(mutex_);
    Transaction transaction = std::exchange(queued_, std::nullopt).value_or(Transaction{});
    lock.unlock();

    if (!lasts_until_restart(status_.obstacle)) {
        status_.obstacle = write(transaction.changes);
    }
    if (status_.obstacle == Obstacle::None) {
        status_.saved_through = transaction.number;
        if (transaction.changes.size() > many_changes) {
            backup_due_ = {};
        }
    }
    report();
    if (status_.obstacle == Obstacle::None || lasts_until_restart(status_.obstacle)) {
        return true;
    }

    lock.lock();
    if (queued_) {
        queued_->changes.merge(transaction.changes);
    } else {
        queued_ = std::move(transaction);
    }
    return false;
}

Obstacle SaveQueue::write(const Changes& changes) {
    // The claim is still owed if the folder could not be made at the start, or has been removed since.
    const auto written = folder_lock_.claim().and_then([&] { return folder_.write(changes); });
    return written ? Obstacle::None : obstacle_of(written.error());
}

void SaveQueue::back_up() {
    if (status_.obstacle != Obstacle::None || !folder_.backup_is_behind()) {
        return;
    }
    // A backup that fails stays behind, and so is tried again when the next is due.
    static_cast<void>(folder_.back_up());
    backup_due_ = std::chrono::steady_clock::now() + backup_interval;
    if (folder_.has_new_repair()) {
        report();
    }
}

void SaveQueue::report() {
    SaveReport report = status_;
    if (folder_.take_repair()) {
        report.repair = Repair::Rewritten;
        backup_due_ = {};
    }
    on_report_(report);
}

}  // namespace parlor::storage
