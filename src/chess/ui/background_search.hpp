#pragma once

#include <chrono>

#include <QObject>
#include <QTimer>

#include "chess/play/match.hpp"
#include "chess/play/thinker.hpp"

namespace parlor::chess {

/// A `Thinker` whose answers arrive on the interface thread, and no sooner than `least_time` after asking.
class BackgroundSearch : public QObject {
    Q_OBJECT

public:
    explicit BackgroundSearch(std::chrono::milliseconds least_time);

    void set_least_time(std::chrono::milliseconds least_time) { too_soon_.setInterval(least_time); }

    /// Replaces any search that is under way. The match must not be over.
    void start(const Match& match, Level level);
    /// After this, `found` does not come until the next `start`.
    void cancel();
    bool busy() const { return busy_; }

signals:
    void busyChanged();
    void found(parlor::chess::Move move);

private:
    void deliver();
    void set_busy(bool busy);

    bool busy_ = false;
    QTimer too_soon_;
    Thinker thinker_;
};

}  // namespace parlor::chess
