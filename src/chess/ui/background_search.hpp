#pragma once

#include <chrono>

#include <QObject>
#include <QTimer>

#include "chess/play/thinker.hpp"

namespace parlor::chess {

/// A `Thinker` whose answers arrive on the interface thread.
class BackgroundSearch : public QObject {
    Q_OBJECT

public:
    BackgroundSearch();

    /// Replaces any search that is under way. The answer comes no sooner than `least_time` from now.
    void start(Thinker::Job job, std::chrono::milliseconds least_time = {});
    /// After this, no answer comes until the next `start`. Unless that is first, `tidy_up` runs on the
    /// search's thread.
    void cancel(std::function<void()> tidy_up = [] {});
    bool busy() const { return busy_; }

signals:
    void busyChanged();
    void found(const parlor::chess::SearchResult& result);
    void failed(const parlor::chess::EngineFault& fault);

private:
    void deliver();
    void set_busy(bool busy);

    bool busy_ = false;
    QTimer too_soon_;
    Thinker thinker_;
};

}  // namespace parlor::chess
