#include "chess/ui/background_search.hpp"

#include <utility>

namespace parlor::chess {

BackgroundSearch::BackgroundSearch()
    : thinker_(
          [this] { QMetaObject::invokeMethod(this, &BackgroundSearch::deliver, Qt::QueuedConnection); }) {
    too_soon_.setSingleShot(true);
    too_soon_.setTimerType(Qt::PreciseTimer);
    connect(&too_soon_, &QTimer::timeout, this, &BackgroundSearch::deliver);
}

void BackgroundSearch::start(Thinker::Job job, std::chrono::milliseconds least_time) {
    too_soon_.start(least_time);
    thinker_.ask(std::move(job));
    set_busy(true);
}

void BackgroundSearch::cancel(std::function<void()> tidy_up) {
    too_soon_.stop();
    thinker_.ask([tidy_up = std::move(tidy_up)](const std::atomic<bool>& /*stop*/) {
        tidy_up();
        return std::nullopt;
    });
    set_busy(false);
}

void BackgroundSearch::deliver() {
    if (too_soon_.isActive()) {
        return;
    }
    if (const auto answer = thinker_.take()) {
        set_busy(false);
        if (*answer) {
            emit found(**answer);
        } else {
            emit failed(answer->error());
        }
    }
}

void BackgroundSearch::set_busy(bool busy) {
    if (std::exchange(busy_, busy) != busy) {
        emit busyChanged();
    }
}

}  // namespace parlor::chess
