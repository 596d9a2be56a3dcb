#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <thread>

#include "host/job.hpp"

namespace parlor {

/// Runs each job on a thread of its own. No call but the destructor waits for one.
class JobThreads {
public:
    /// `on_event` is called on the jobs' threads. `files` must outlive this.
    JobThreads(JobTable table, const FileReader& files, std::function<void(JobEvent)> on_event)
        : table_(std::move(table)), files_(files), on_event_(std::move(on_event)) {}
    JobThreads(const JobThreads&) = delete;
    JobThreads& operator=(const JobThreads&) = delete;
    ~JobThreads();

    void start(JobOrder order);
    void cancel(int id);

private:
    struct Running {
        std::atomic<bool> stop = false;
        std::atomic<bool> ended = false;
        std::jthread thread;
    };

    void run(const JobOrder& order, Running& job) const;

    JobTable table_;
    const FileReader& files_;
    std::function<void(JobEvent)> on_event_;
    std::map<int, Running> jobs_;
};

}  // namespace parlor
