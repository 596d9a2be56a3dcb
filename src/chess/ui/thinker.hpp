#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "chess/engine/search.hpp"
#include "native/engines/uci_engine.hpp"

namespace parlor::chess {

/// Runs one search at a time on a thread of its own. Requests are numbered, and only the answer to the
/// latest can be taken, however late an earlier search finishes. No call but the destructor waits for one.
class Thinker {
public:
    /// Only an outside engine can fail.
    using Answer = Result<SearchResult, EngineFault>;
    /// It should return soon after `stop` is set.
    using Job = std::function<std::optional<Answer>(const std::atomic<bool>& stop)>;

    /// `on_answer` is called on the thinker's thread when there may be something to `take`.
    explicit Thinker(std::function<void()> on_answer);
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    ~Thinker();

    /// Cancels the request before it.
    void ask(Job job);
    void cancel() { ask({}); }

    /// The answer to the latest request, once.
    std::optional<Answer> take();

private:
    void work(const std::stop_token& closing);

    std::function<void()> on_answer_;
    std::atomic<bool> stop_ = false;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::uint64_t latest_request_ = 0;
    Job waiting_;
    std::optional<Answer> answer_;

    std::jthread worker_;
};

}  // namespace parlor::chess
