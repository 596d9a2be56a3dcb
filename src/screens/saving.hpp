#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "host/action.hpp"
#include "host/host.hpp"

namespace parlor::ui {

/// Hands the store's changes to the host, and knows how many of them are safe.
class Saving {
public:
    /// Learns whether the changes were written.
    using Outcome = std::function<void(bool saved)>;

    Saving(Host& host, storage::Store& store) : host_(host), store_(store) {}

    /// Makes one transaction of all that has changed since the last call.
    void commit();
    void take(const Saved& report);

    /// Calls `outcome` once all that has changed so far is written, or has met an obstacle. It may outlive
    /// the screen that gave it.
    void when_settled(Outcome outcome) { unsent_.push_back(std::move(outcome)); }

    storage::Obstacle obstacle() const { return obstacle_; }
    bool all_saved() const { return saved_through_ >= sent_; }

private:
    struct Waiter {
        std::uint64_t transaction;
        Outcome outcome;
    };

    void tell_waiters();

    Host& host_;
    storage::Store& store_;
    std::uint64_t sent_ = 0;
    std::uint64_t saved_through_ = 0;
    storage::Obstacle obstacle_ = storage::Obstacle::None;
    /// The values on their way to the shelf, and their transactions.
    std::map<storage::Key, std::uint64_t> shelving_;
    std::vector<Outcome> unsent_;
    std::vector<Waiter> waiters_;
};

}  // namespace parlor::ui
