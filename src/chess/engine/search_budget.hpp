#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

#include "chess/engine/search.hpp"

namespace parlor::chess {

/// Counts a search's nodes and time, and says when it must end. The clock starts on construction.
class SearchBudget {
public:
    SearchBudget(const SearchLimits& limits, const std::atomic<bool>& stop);

    /// A second time limit, beside the request's own. It replaces any earlier cap.
    void cap_time(std::chrono::milliseconds cap) { time_cap_ = cap; }

    /// Counts a node. False, now and from then on, if the budget has run out.
    bool spend_node() {
        if (!exhausted_ && ++nodes_ >= next_check_) {
            check();
        }
        return !exhausted_;
    }

    /// Applies the limits from now on. Until then they are ignored for the first `grace_nodes`, so that even
    /// the tightest limit gives a move that has been searched.
    void enforce() { check(); }

    bool exhausted() const { return exhausted_; }
    std::uint64_t nodes() const { return nodes_; }
    std::chrono::milliseconds elapsed() const;

private:
    static constexpr std::uint64_t grace_nodes = 4096;
    static constexpr std::uint64_t nodes_between_checks = 1024;

    void check();

    const std::atomic<bool>& stop_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::milliseconds time_limit_;
    std::chrono::milliseconds time_cap_ = std::chrono::milliseconds::max();
    std::uint64_t node_limit_;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_check_ = grace_nodes;
    bool exhausted_ = false;
};

}  // namespace parlor::chess
