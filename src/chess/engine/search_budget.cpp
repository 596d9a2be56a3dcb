#include "chess/engine/search_budget.hpp"

#include <algorithm>
#include <limits>

namespace parlor::chess {

SearchBudget::SearchBudget(const SearchLimits& limits, const std::atomic<bool>& stop)
    : stop_(stop),
      time_limit_(limits.time.value_or(std::chrono::milliseconds::max())),
      node_limit_(limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max())) {}

std::chrono::milliseconds SearchBudget::elapsed() const {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start_);
}

void SearchBudget::check() {
    exhausted_ = exhausted_ || nodes_ >= node_limit_ || stop_.load(std::memory_order_relaxed) ||
                 elapsed() >= std::min(time_limit_, time_cap_);
    next_check_ = std::min(nodes_ + nodes_between_checks, node_limit_);
}

}  // namespace parlor::chess
