#include "chess/screens/game/play_timer.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

using Tenths = std::chrono::duration<std::chrono::milliseconds::rep, std::deci>;

/// A clock shows tenths once it has less than this left.
constexpr std::chrono::seconds tenths_shown_below{10};

std::chrono::milliseconds until_reading_changes(std::chrono::milliseconds left) {
    const std::chrono::milliseconds step =
        left <= tenths_shown_below ? Tenths(1) : Tenths(std::chrono::seconds(1));
    return left % step == left.zero() ? step : left % step;
}

}  // namespace

void PlayTimer::set_running(bool running) {
    if (running) {
        reported_until_ = reported_until_.value_or(host_.uptime());
        wait();
    } else {
        reported_until_.reset();
        timer_.stop();
    }
}

void PlayTimer::catch_up() {
    if (reported_until_) {
        const Uptime now = host_.uptime();
        const auto passed = now - *reported_until_;
        reported_until_ = now;
        on_passed_(std::min(passed, longest_gap));
    }
    // The time may have ended the match, and stopped this.
    if (reported_until_) {
        wait();
    }
}

void PlayTimer::wait() {
    constexpr std::chrono::milliseconds second = std::chrono::seconds(1);
    auto delay = second - match_.state().time_played % second;
    if (const auto left = match_.time_left(match_.position().side_to_move())) {
        delay = std::min(delay, until_reading_changes(*left));
    }
    timer_.start(delay, [this] { catch_up(); });
}

std::string clock_reading(const text::Translator& text, std::chrono::milliseconds left) {
    const Tenths tenths = std::chrono::ceil<Tenths>(left);
    return tenths < tenths_shown_below ? text.decimal(std::chrono::duration<double>(tenths).count(), 1)
                                       : text::clock_text(std::chrono::ceil<std::chrono::seconds>(left));
}

}  // namespace parlor::chess
