#include "native/jobs/job_threads.hpp"

#include <future>

#include <gtest/gtest.h>

#include "native/files/disk_files.hpp"
#include "support/temporary_folder.hpp"

namespace parlor {
namespace {

struct WaitForStop {
    using Reply = bool;

    PARLOR_FIELDS(WaitForStop)
};

bool run_job(const WaitForStop& /*request*/, const JobContext& context) {
    while (!context.stop) {
        std::this_thread::yield();
    }
    return true;
}

TEST(JobThreads, CancellingStopsOneJobAndTheDestructorTheRest) {
    JobTable table;
    table.add<WaitForStop>();
    const DiskFiles files;
    std::array<std::promise<JobEvent>, 2> ends;
    {
        JobThreads jobs(table, files, [&](const JobEvent& event) { ends.at(event.id).set_value(event); });
        jobs.start({0, "WaitForStop", "{}"});
        jobs.start({1, "WaitForStop", "{}"});
        jobs.cancel(1);
        EXPECT_EQ(ends[1].get_future().get(), (JobEvent{1, JobState::Done, "true"}));
    }
    EXPECT_EQ(ends[0].get_future().get().state, JobState::Done);
}

TEST(DiskFiles, OpensAFileButNotAFolder) {
    const testing::TemporaryFolder folder;
    testing::write_file(folder.path() / "a.pgn", "1. e4");
    const File file = DiskFiles::file_at(folder.path() / "a.pgn");
    EXPECT_EQ(file.name, "a.pgn");
    EXPECT_EQ(file.bytes, 5U);
    EXPECT_EQ(DiskFiles().open(file)->get(), '1');
    EXPECT_TRUE(DiskFiles().open(DiskFiles::file_at(folder.path()))->fail());
}

}  // namespace
}  // namespace parlor
