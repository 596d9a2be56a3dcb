#include "chess/ui/background_work.hpp"

#include <utility>

namespace parlor::chess {

void BackgroundWork::start(Work work) {
    const Post post = [this, request = ++latest_](std::function<void()> news) {
        const auto deliver = [this, request, news = std::move(news)] {
            if (request == latest_) {
                news();
            }
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    };
    thinker_.ask([work = std::move(work), post](const std::atomic<bool>& stop) {
        work(stop, post);
        return std::nullopt;
    });
}

void BackgroundWork::cancel() {
    ++latest_;
    thinker_.cancel();
}

}  // namespace parlor::chess
