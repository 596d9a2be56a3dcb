#include "chess/ui/background_search.hpp"

#include <utility>

#include "chess/engine/choose_move.hpp"

namespace parlor::chess {

BackgroundSearch::BackgroundSearch(std::chrono::milliseconds least_time)
    : thinker_(
          [this] { QMetaObject::invokeMethod(this, &BackgroundSearch::deliver, Qt::QueuedConnection); }) {
    too_soon_.setSingleShot(true);
    too_soon_.setTimerType(Qt::PreciseTimer);
    too_soon_.setInterval(least_time);
    connect(&too_soon_, &QTimer::timeout, this, &BackgroundSearch::deliver);
}

void BackgroundSearch::start(const Match& match, Level level) {
    too_soon_.start();
    thinker_.ask([level, request = match.search_request()](const std::atomic<bool>& stop) {
        return choose_move(level, request, stop);
    });
    set_busy(true);
}

void BackgroundSearch::cancel() {
    too_soon_.stop();
    thinker_.cancel();
    set_busy(false);
}

void BackgroundSearch::deliver() {
    if (too_soon_.isActive()) {
        return;
    }
    if (const auto answer = thinker_.take()) {
        set_busy(false);
        emit found(answer->best_move());
    }
}

void BackgroundSearch::set_busy(bool busy) {
    if (std::exchange(busy_, busy) != busy) {
        emit busyChanged();
    }
}

}  // namespace parlor::chess
