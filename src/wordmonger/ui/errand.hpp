#pragma once

#include <stop_token>
#include <thread>
#include <utility>

#include <QObject>

namespace parlor::wordmonger {

/// Does one piece of work at a time off the interface thread. A new piece, or its own end, abandons the last.
class Errand {
public:
    /// Calls `work(stop_token)` on another thread, and then `deliver(result)` on this one.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver) {
        abandon();
        thread_ = std::jthread([this, work = std::move(work), deliver](const std::stop_token& stop) {
            QMetaObject::invokeMethod(&mailbox_, [stop, deliver, result = work(stop)] {
                if (!stop.stop_requested()) {
                    deliver(result);
                }
            });
        });
    }

    void abandon() { thread_ = {}; }

private:
    QObject mailbox_;
    /// Last, so that it ends before the mailbox.
    std::jthread thread_;
};

}  // namespace parlor::wordmonger
