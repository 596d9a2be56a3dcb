#pragma once

#include <chrono>
#include <optional>

#include "host/host.hpp"
#include "screens/callbacks.hpp"

namespace parlor::ui {

/// All that waits for a time. The host is asked to wake the application only for the earliest.
class Timers {
public:
    explicit Timers(const Host& host) : host_(host) {}

    int after(std::chrono::milliseconds delay, Handler handler);
    void cancel(int id) { timers_.remove(id); }
    bool is_waiting(int id) const { return timers_.find(id) != nullptr; }

    std::optional<Uptime> next_due() const;
    /// Earliest first. A timer that one of these starts waits for the next call.
    void run_due();

private:
    struct Entry {
        Uptime due;
        Handler handler;
    };

    const Host& host_;
    Callbacks<Entry> timers_;
};

/// Calls a handler once, after a delay. Starting it again, or destroying it, cancels what it was waiting for.
class Timer {
public:
    explicit Timer(Timers& timers) : timers_(timers) {}
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer() { stop(); }

    /// Without a handler, it only has the screen drawn again.
    void start(std::chrono::milliseconds delay, Handler handler = {}) {
        stop();
        id_ = timers_.after(delay, std::move(handler));
    }
    void stop() { timers_.cancel(id_); }
    bool running() const { return timers_.is_waiting(id_); }

private:
    Timers& timers_;
    int id_ = 0;
};

}  // namespace parlor::ui
