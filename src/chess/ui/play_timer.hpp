#pragma once

#include <chrono>

#include <QObject>
#include <QTimer>

namespace parlor::chess {

/// Reports the time that passes while it runs and the player is in the program.
class PlayTimer : public QObject {
    Q_OBJECT

public:
    PlayTimer();

    void setRunning(bool running);
    /// Reports the time since the last report now, rather than at the next tick.
    void catch_up();

signals:
    void passed(std::chrono::milliseconds time);

private:
    bool wanted_ = false;
    bool focused_ = true;
    QTimer ticker_;
    std::chrono::steady_clock::time_point reported_until_;
};

}  // namespace parlor::chess
