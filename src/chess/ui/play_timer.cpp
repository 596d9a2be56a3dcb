#include "chess/ui/play_timer.hpp"

#include <algorithm>

#include <QGuiApplication>

namespace parlor::chess {
namespace {

constexpr std::chrono::milliseconds tick_interval{200};
/// A longer gap between ticks means that the program was suspended.
constexpr std::chrono::milliseconds longest_tick{2000};

}  // namespace

PlayTimer::PlayTimer() {
    ticker_.setInterval(tick_interval);
    connect(&ticker_, &QTimer::timeout, this, &PlayTimer::tick);
}

void PlayTimer::setRunning(bool running) {
    if (!running) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        since_tick_.start();
        ticker_.start();
    }
}

void PlayTimer::tick() {
    const std::chrono::milliseconds time(since_tick_.restart());
    if (QGuiApplication::applicationState() == Qt::ApplicationActive) {
        emit passed(std::min(time, longest_tick));
    }
}

}  // namespace parlor::chess
