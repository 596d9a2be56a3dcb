#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "base/parallel.hpp"
#include "chess/engine/search.hpp"

namespace parlor::chess::strong {

struct Experience;
class TranspositionTable;

struct Resources {
    int hash_megabytes = 16;
    int threads = 1;
    /// Without it the terms alone judge, as they do for the opponents that play like people.
    bool network = true;

    bool operator==(const Resources&) const = default;
};

/// The strong search and evaluation. It has no book, keeps what it learns from one search to the next, and
/// runs one search at a time.
class Engine {
public:
    /// Threads beyond the first search only if `workers` can run them.
    explicit Engine(Resources resources = {}, const Workers& workers = {});
    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;
    ~Engine();

    /// Forgets every earlier search.
    void clear();

    /// The best `limits.lines` lines, best first; none if there is no legal move. It blocks until a limit is
    /// reached or `stop` is set. With one thread and no time limit, the same calls give the same answers.
    std::vector<SearchResult> search(const SearchRequest& request, const std::atomic<bool>& stop,
                                     const DepthCallback& on_depth = {});

private:
    Workers workers_;
    std::unique_ptr<TranspositionTable> table_;
    std::vector<Experience> experiences_;  ///< one for each thread
};

}  // namespace parlor::chess::strong
