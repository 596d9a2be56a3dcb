#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "cli/chess/line_writer.hpp"

namespace parlor::chess {

/// Runs one job at a time in the background and writes its answer, so that commands can still be read.
/// All calls come from one thread.
class SearchThread {
public:
    /// Returns its last line. It must return soon after the flag is set.
    using Job = std::function<std::string(const std::atomic<bool>& stop)>;

    explicit SearchThread(LineWriter& out) : out_(out) {}
    ~SearchThread() { stop(); }

    /// Finishes the previous job first. A `held` answer waits for `release` or `stop`, as UCI asks of
    /// "go infinite" and "go ponder".
    void start(Job job, bool held);

    /// Lets a held job answer when it is done, and stops it after `time`.
    void release(std::optional<std::chrono::milliseconds> time);

    /// Ends the job now and waits for its answer.
    void stop();

    /// Waits for the job's answer. A held job is stopped, since it would never give one.
    void finish();

    /// Whether no job is at work or holding its answer.
    bool is_idle();

private:
    void set_and_notify(bool& flag, bool value);

    LineWriter& out_;
    std::atomic<bool> stop_ = false;
    std::mutex mutex_;
    std::condition_variable changed_;
    bool held_ = false;
    bool answered_ = false;
    std::thread worker_;
    std::thread timer_;
};

}  // namespace parlor::chess
