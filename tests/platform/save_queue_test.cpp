#include "platform/save_queue.hpp"

#include <QTest>

#include <gtest/gtest.h>

#include "support/temporary_folder.hpp"

namespace parlor {
namespace {

class SaveQueueTest : public ::testing::Test {
protected:
    QString folder() const { return QString::fromStdString((temporary_.path() / "data").string()); }

    static bool reaches(const SaveQueue& queue, SaveQueue::Notice notice) {
        return QTest::qWaitFor([&] { return queue.notice() == notice; }, 60000);
    }

    testing::TemporaryFolder temporary_;
    storage::Key key_{"saves", "run"};
};

TEST_F(SaveQueueTest, WritesEverythingBeforeItCloses) {
    {
        SaveQueue queue(folder());
        for (int value = 1; value <= 100; ++value) {
            queue.store().put(key_, std::to_string(value));
        }
    }
    EXPECT_EQ(SaveQueue(folder()).store().get(key_), "100");
}

TEST_F(SaveQueueTest, WritesNothingOfAnActionUntilItIsWhole) {
    SaveQueue queue(folder());
    storage::DataFolder disk(folder().toStdString());
    queue.store().put(key_, "first half");
    QTest::qSleep(100);
    EXPECT_EQ(disk.read(), storage::Entries{});
    queue.store().put({"scores", "run"}, "second half");
    ASSERT_TRUE(QTest::qWaitFor([&] { return queue.all_saved(); }, 60000));
    EXPECT_EQ(disk.read()->size(), 2U);
}

TEST_F(SaveQueueTest, ASecondCopyReadsButNeverWrites) {
    SaveQueue(folder()).store().put(key_, "first");
    {
        const SaveQueue first(folder());
        SaveQueue second(folder());
        EXPECT_EQ(first.notice(), SaveQueue::NoNotice);
        EXPECT_EQ(second.notice(), SaveQueue::SecondCopy);
        EXPECT_EQ(second.store().get(key_), "first");
        second.store().put(key_, "second");
    }
    EXPECT_EQ(SaveQueue(folder()).store().get(key_), "first");
}

TEST_F(SaveQueueTest, KeepsChangesWhileTheFolderCannotBeWrittenAndSavesThemLater) {
    testing::write_file(folder().toStdString(), "a file where the folder should be");
    {
        SaveQueue queue(folder(), std::chrono::milliseconds(10));
        EXPECT_EQ(queue.notice(), SaveQueue::ReadOnly);
        int notices = 0;
        QObject::connect(&queue, &SaveQueue::noticeChanged, [&] { ++notices; });
        queue.store().put(key_, "kept");
        ASSERT_TRUE(QTest::qWaitFor([&] { return notices > 0; }, 60000));
        std::filesystem::remove(folder().toStdString());
        EXPECT_TRUE(reaches(queue, SaveQueue::SavingResumed));
    }
    EXPECT_EQ(SaveQueue(folder()).store().get(key_), "kept");
}

TEST_F(SaveQueueTest, BacksUpOnClosingAndSaysWhenItRestores) {
    SaveQueue(folder()).store().put(key_, "kept");
    testing::write_file(folder().toStdString() + "/parlor.db", "garbled");
    SaveQueue queue(folder());
    EXPECT_EQ(queue.notice(), SaveQueue::RestoredBackup);
    EXPECT_EQ(queue.store().get(key_), "kept");
}

}  // namespace
}  // namespace parlor
