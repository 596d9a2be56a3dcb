#include "native/jobs/job_threads.hpp"

#include <system_error>

#include "native/threads/system_workers.hpp"

namespace parlor {

JobThreads::~JobThreads() {
    for (auto& [id, job] : jobs_) {
        job.stop = true;
    }
}

void JobThreads::start(JobOrder order) {
    std::erase_if(jobs_, [](const auto& job) { return job.second.ended.load(); });
    const int id = order.id;
    Running& job = jobs_[id];
    try {
        job.thread = std::jthread([this, &job, work = std::move(order)] { run(work, job); });
    } catch (const std::system_error& refusal) {
        job.ended = true;
        on_event_({id, JobState::Failed, refusal.what()});
    }
}

void JobThreads::cancel(int id) {
    if (const auto job = jobs_.find(id); job != jobs_.end()) {
        job->second.stop = true;
    }
}

void JobThreads::run(const JobOrder& order, Running& job) const {
    const auto send_progress = [&](std::string progress) {
        on_event_({order.id, JobState::Running, std::move(progress)});
    };
    on_event_(table_.run(order, {job.stop, files_, system_workers(), send_progress}));
    job.ended = true;
}

}  // namespace parlor
