#include "screens/saving.hpp"

#include <utility>

#include "store/shelf.hpp"

namespace parlor::ui {

void Saving::commit() {
    if (storage::Changes changes = store_.take_changes(); !changes.empty()) {
        for (const auto& [key, value] : changes) {
            if (is_shelf_key(key)) {
                shelving_[key] = sent_ + 1;
            }
        }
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
    for (auto each = shelving_.begin(); each != shelving_.end();) {
        if (const auto shelved = each++; shelved->second <= saved_through_) {
            store_.let_go(shelved->first);
            shelving_.erase(shelved);
        }
    }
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
