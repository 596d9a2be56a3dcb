#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "native/storage/data_folder.hpp"
#include "native/storage/folder_lock.hpp"
#include "store/store.hpp"

namespace parlor {

/// Makes a `Store` last: its changes are written on a thread of their own, so that no frame waits for
/// the disk. Changes that cannot be written are kept and tried again.
///
/// All that changes in one turn of the event loop is one transaction, so no crash keeps half of an action.
class SaveQueue : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the application")
    Q_PROPERTY(Notice notice READ notice NOTIFY noticeChanged)

public:
    /// The latest thing that the player should be told about their data.
    enum Notice {
        NoNotice,
        DiskFull,
        ReadOnly,
        WriteFailed,
        SavingResumed,
        RestoredBackup,
        StartedAfresh,
        NewerVersion,
        SecondCopy,
        Unread,
        Repaired,
    };
    Q_ENUM(Notice)

    explicit SaveQueue(const QString& folder,
                       std::chrono::milliseconds retry_delay = std::chrono::seconds(2));
    /// Writes what is still queued, then backs the database up.
    ~SaveQueue() override;

    storage::Store& store() { return store_; }
    Notice notice() const { return notice_; }
    /// Whether every change so far is on the disk.
    bool all_saved();

signals:
    void noticeChanged();

private:
    class QueuedStore : public storage::Store {
    public:
        QueuedStore(storage::Entries entries, SaveQueue& queue) : Store(std::move(entries)), queue_(queue) {}

    private:
        void persist(const storage::Changes& changes) override;

        SaveQueue& queue_;
    };

    storage::Entries load();
    void hand_over();
    void write_until_stopped(const std::stop_token& stop);
    /// Writes the queued changes, and returns whether none is left over.
    bool write_queued();
    Notice write(const storage::Changes& changes);
    void post(Notice notice);

    std::chrono::milliseconds retry_delay_;
    storage::DataFolder folder_;
    storage::FolderLock folder_lock_;
    Notice notice_ = NoNotice;
    QueuedStore store_;
    /// The changes of this turn of the event loop.
    storage::Changes gathered_;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    storage::Changes queued_;
    bool writing_ = false;
    /// Why the last write failed; the writer's thread alone uses it.
    Notice failure_ = NoNotice;
    std::jthread writer_;
};

}  // namespace parlor
