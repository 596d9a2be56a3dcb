#include "screens/saving.hpp"

#include <utility>

namespace parlor::ui {

void Saving::commit() {
    if (storage::Changes changes = store_.take_changes(); !changes.empty()) {
        host_.save({++sent_, std::move(changes)});
    }
    for (Outcome& outcome : std::exchange(unsent_, {})) {
        waiters_.push_back({sent_, std::move(outcome)});
    }
    tell_waiters();
}

void Saving::take(const Saved& report) {
    saved_through_ = report.through;
    obstacle_ = report.obstacle;
    tell_waiters();
}

void Saving::tell_waiters() {
    for (Waiter& waiter : std::exchange(waiters_, {})) {
        const bool saved = waiter.transaction <= saved_through_;
        if (saved || obstacle_ != storage::Obstacle::None) {
            waiter.outcome(saved);
        } else {
            waiters_.push_back(std::move(waiter));
        }
    }
}

}  // namespace parlor::ui
