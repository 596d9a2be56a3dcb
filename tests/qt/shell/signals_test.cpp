#include <csignal>

#include <QProcess>
#include <QTest>

#include <gtest/gtest.h>

#include "native/storage/data_folder.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::testing {
namespace {

TEST(Signals, TermAndHangUpEndTheRealProgramThroughItsLastSave) {
    constexpr int patience_ms = 60'000;
    for (const int signal : {SIGTERM, SIGHUP}) {
        // A repair at the start shows that the program is up, and leaves it a backup to make as it ends.
        const TemporaryFolder folder;
        const storage::DataFolder data(folder.path());
        write_file(data.database_file(), "garbled");
        QProcess parlor;
        parlor.setChildProcessModifier([signal] { std::signal(signal, SIG_DFL); });
        parlor.start(PARLOR_PROGRAM, {"--data-dir", QString::fromStdString(folder.path().string())});
        ASSERT_TRUE(
            QTest::qWaitFor([&] { return exists(folder.path() / "parlor.damaged-1.db"); }, patience_ms));
        EXPECT_FALSE(exists(data.backup_file()));

        kill(static_cast<pid_t>(parlor.processId()), signal);
        ASSERT_TRUE(parlor.waitForFinished(patience_ms));
        EXPECT_EQ(parlor.exitStatus(), QProcess::NormalExit);
        EXPECT_EQ(parlor.exitCode(), 0);
        EXPECT_TRUE(exists(data.backup_file()));
    }
}

}  // namespace
}  // namespace parlor::testing
