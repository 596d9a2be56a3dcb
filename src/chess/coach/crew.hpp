#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

#include "chess/coach/analysis.hpp"
#include "chess/coach/analyst.hpp"

namespace parlor::chess::coach {

using Task = std::function<void(Analyst&)>;

/// Runs a review's searches on its threads, and reports the headway.
class Crew {
public:
    /// All three must outlive it.
    Crew(const Effort& effort, const std::atomic<bool>& stop, const Progress& progress)
        : effort_(effort), stop_(stop), progress_(progress) {}

    /// `done` is the share of the review that is done by their end. False once `stop` is set.
    bool work(const std::vector<Task>& tasks, double done);

    /// Reports a better idea of each position's worth. False once `stop` is set.
    bool show(std::vector<Evaluation> evaluations);

    /// By all the tasks so far. It does not depend on the threads.
    std::uint64_t nodes_searched() const { return nodes_searched_; }

private:
    void report(double done);

    const Effort& effort_;
    const std::atomic<bool>& stop_;
    const Progress& progress_;
    Headway headway_;
    std::atomic<std::uint64_t> nodes_searched_ = 0;
};

}  // namespace parlor::chess::coach
