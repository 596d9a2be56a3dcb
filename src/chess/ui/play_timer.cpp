#include "chess/ui/play_timer.hpp"

#include <algorithm>

#include <QGuiApplication>

namespace parlor::chess {
namespace {

/// A clock shows tenths of a second.
constexpr std::chrono::milliseconds tick_interval{100};
/// A longer gap between ticks means that the program was suspended.
constexpr std::chrono::milliseconds longest_tick{2000};

}  // namespace

PlayTimer::PlayTimer() {
    ticker_.setInterval(tick_interval);
    connect(&ticker_, &QTimer::timeout, this, &PlayTimer::catch_up);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        catch_up();
        focused_ = state == Qt::ApplicationActive;
        setRunning(wanted_);
    });
}

void PlayTimer::setRunning(bool running) {
    wanted_ = running;
    if (!wanted_ || !focused_) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        reported_until_ = std::chrono::steady_clock::now();
        ticker_.start();
    }
}

void PlayTimer::catch_up() {
    if (ticker_.isActive()) {
        const auto time =
            std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - reported_until_);
        reported_until_ += time;
        emit passed(std::min(time, longest_tick));
    }
}

}  // namespace parlor::chess
