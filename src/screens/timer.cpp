#include "screens/timer.hpp"

#include <algorithm>
#include <vector>

namespace parlor::ui {

int Timers::after(std::chrono::milliseconds delay, Handler handler) {
    return timers_.add({host_.uptime() + delay, std::move(handler)});
}

std::optional<Uptime> Timers::next_due() const {
    std::optional<Uptime> earliest;
    for (const auto& [id, timer] : timers_.waiting()) {
        earliest = std::min(timer.due, earliest.value_or(timer.due));
    }
    return earliest;
}

void Timers::run_due() {
    const Uptime now = host_.uptime();
    std::vector<std::pair<Uptime, int>> due;
    for (const auto& [id, timer] : timers_.waiting()) {
        if (timer.due <= now) {
            due.emplace_back(timer.due, id);
        }
    }
    std::ranges::sort(due);
    for (const auto& [time, id] : due) {
        // An earlier handler may have cancelled this one.
        if (const Entry* timer = timers_.find(id)) {
            const Handler handler = timer->handler;
            timers_.remove(id);
            if (handler) {
                handler();
            }
        }
    }
}

}  // namespace parlor::ui
