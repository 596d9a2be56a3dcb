#pragma once

#include <chrono>

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace parlor::chess {

/// Reports the time that passes while it runs and the player is in the program.
class PlayTimer : public QObject {
    Q_OBJECT

public:
    PlayTimer();

    void setRunning(bool running);

signals:
    void passed(std::chrono::milliseconds time);

private:
    void tick();

    QTimer ticker_;
    QElapsedTimer since_tick_;
};

}  // namespace parlor::chess
