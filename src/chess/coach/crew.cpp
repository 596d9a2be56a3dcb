#include "chess/coach/crew.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

namespace parlor::chess::coach {

bool Crew::work(const std::vector<Task>& tasks, double done) {
    std::atomic<std::size_t> next = 0;
    std::mutex progress_mutex;
    const double step = (done - headway_.done) / static_cast<double>(tasks.size() + 1);
    const auto take_tasks = [&](int /*worker*/) {
        Analyst analyst(stop_, effort_.workers);
        analyst.let_values_settle();
        for (std::size_t task = next++; task < tasks.size() && !stop_; task = next++) {
            tasks[task](analyst);
            const std::scoped_lock lock(progress_mutex);
            report(headway_.done + step);
        }
        nodes_searched_ += analyst.nodes_searched();
    };
    if (!tasks.empty()) {
        const int threads = effort_.threads > 0 ? effort_.threads : effort_.workers.cores;
        effort_.workers.run(std::min(threads, static_cast<int>(tasks.size())), take_tasks);
    }
    report(done);
    return !stop_;
}

bool Crew::show(std::vector<Evaluation> evaluations) {
    headway_.evaluations = std::move(evaluations);
    report(headway_.done);
    return !stop_;
}

void Crew::report(double done) {
    headway_.done = done;
    if (progress_ && !stop_) {
        progress_(headway_);
    }
}

}  // namespace parlor::chess::coach
