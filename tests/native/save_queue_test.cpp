#include "native/storage/save_queue.hpp"

#include <cerrno>
#include <deque>

#include <gtest/gtest.h>

#include "support/temporary_folder.hpp"

namespace parlor::storage {
namespace {

/// A queue, with the reports that it has made.
class WatchedQueue {
public:
    explicit WatchedQueue(const std::filesystem::path& folder)
        : queue_(
              folder,
              [this](SaveReport report) {
                  const std::lock_guard lock(mutex_);
                  reports_.push_back(report);
                  reported_.notify_one();
              },
              std::chrono::milliseconds(10)),
          opened_(queue_.open()) {}

    const SaveQueue::Opened& opened() const { return opened_; }
    void save(Changes changes) { queue_.save({++number_, std::move(changes)}); }

    SaveReport next_report() {
        std::unique_lock lock(mutex_);
        reported_.wait(lock, [this] { return !reports_.empty(); });
        const SaveReport report = reports_.front();
        reports_.pop_front();
        return report;
    }

private:
    std::mutex mutex_;
    std::condition_variable reported_;
    std::deque<SaveReport> reports_;
    std::uint64_t number_ = 0;
    SaveQueue queue_;
    SaveQueue::Opened opened_;
};

class SaveQueueTest : public ::testing::Test {
protected:
    std::filesystem::path folder() const { return temporary_.path() / "data"; }
    Entries stored() const { return WatchedQueue(folder()).opened().entries; }

    testing::TemporaryFolder temporary_;
    Key key_{"saves", "run"};
};

TEST_F(SaveQueueTest, WritesEverythingBeforeItCloses) {
    {
        WatchedQueue queue(folder());
        for (int value = 1; value <= 100; ++value) {
            queue.save({{key_, std::to_string(value)}});
        }
    }
    EXPECT_EQ(stored(), (Entries{{key_, "100"}}));
}

TEST_F(SaveQueueTest, ReportsATransactionOnlyOnceAllOfItIsOnTheDisk) {
    WatchedQueue queue(folder());
    queue.save({{key_, "first half"}, {{"scores", "run"}, "second half"}});
    EXPECT_EQ(queue.next_report(), SaveReport{.saved_through = 1});
    EXPECT_EQ(DataFolder(folder()).read().entries.size(), 2U);
}

TEST_F(SaveQueueTest, ASecondCopyReadsButNeverWritesAndSaysSoAtEachSave) {
    WatchedQueue(folder()).save({{key_, "first"}});
    {
        std::optional<WatchedQueue> first(folder());
        WatchedQueue second(folder());
        EXPECT_EQ(first->opened().report, SaveReport{});
        EXPECT_EQ(second.opened().report, SaveReport{.obstacle = Obstacle::SecondCopy});
        EXPECT_EQ(second.opened().entries, (Entries{{key_, "first"}}));
        first.reset();
        for (const char* value : {"second", "third"}) {
            second.save({{key_, value}});
            EXPECT_EQ(second.next_report(), SaveReport{.obstacle = Obstacle::SecondCopy});
        }
    }
    EXPECT_EQ(stored(), (Entries{{key_, "first"}}));
}

TEST_F(SaveQueueTest, KeepsChangesWhileTheFolderCannotBeWrittenAndSavesThemLater) {
    testing::write_file(folder(), "a file where the folder should be");
    {
        WatchedQueue queue(folder());
        EXPECT_EQ(queue.opened().report.obstacle, Obstacle::ReadOnly);
        queue.save({{key_, "kept"}});
        SaveReport report = queue.next_report();
        EXPECT_EQ(report, SaveReport{.obstacle = Obstacle::ReadOnly});
        std::filesystem::remove(folder());
        while (report.obstacle == Obstacle::ReadOnly) {
            report = queue.next_report();
        }
        EXPECT_EQ(report, SaveReport{.saved_through = 1});
    }
    EXPECT_EQ(stored(), (Entries{{key_, "kept"}}));
}

TEST_F(SaveQueueTest, BacksUpOnClosingAndSaysWhenItRestores) {
    WatchedQueue(folder()).save({{key_, "kept"}});
    testing::write_file(folder() / "parlor.db", "garbled");
    const WatchedQueue queue(folder());
    EXPECT_EQ(queue.opened().report, SaveReport{.repair = Repair::RestoredBackup});
    EXPECT_EQ(queue.opened().entries, (Entries{{key_, "kept"}}));
}

int unsupported_flock(int /*descriptor*/, int /*operation*/) {
    errno = ENOLCK;
    return -1;
}

TEST_F(SaveQueueTest, OnlyOneProgramClaimsAFolderThatLacksFlock) {
    FolderLock second(folder(), unsupported_flock);
    {
        FolderLock first(folder(), unsupported_flock);
        ASSERT_TRUE(first.claim());
        EXPECT_EQ(second.claim().error().kind, Fault::Kind::InUse);
        EXPECT_EQ(FolderLock(folder()).claim().error().kind, Fault::Kind::InUse);
    }
    EXPECT_TRUE(second.claim());
}

TEST_F(SaveQueueTest, AFolderThatAllowsNoLockIsNotClaimed) {
    std::filesystem::create_directories(folder() / "parlor.lock");
    EXPECT_FALSE(FolderLock(folder(), unsupported_flock).claim());
}

}  // namespace
}  // namespace parlor::storage
