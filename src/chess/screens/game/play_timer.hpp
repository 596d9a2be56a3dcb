#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "chess/play/match.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// Reports the time that passes while it runs, as often as a match's time played or a clock would show it.
class PlayTimer {
public:
    /// A longer gap between reports means that the program was suspended, and counts only this much.
    static constexpr std::chrono::milliseconds longest_gap{2000};

    /// `on_passed` should add the time to `match`.
    PlayTimer(ui::Context& context, const Match& match,
              std::function<void(std::chrono::milliseconds)> on_passed)
        : host_(context.host), match_(match), on_passed_(std::move(on_passed)), timer_(context.timers) {}

    /// Call it after each change to the match, too. Time since the last report is lost on stopping.
    void set_running(bool running);
    /// Reports the time since the last report now.
    void catch_up();

private:
    void wait();

    const Host& host_;
    const Match& match_;
    std::function<void(std::chrono::milliseconds)> on_passed_;
    ui::Timer timer_;
    /// Nothing while it is stopped.
    std::optional<Uptime> reported_until_;
};

/// What a clock shows: "4:59", and in its last seconds "9.8". It rounds up, so "0.0" means that time is out.
std::string clock_reading(const text::Translator& text, std::chrono::milliseconds left);

}  // namespace parlor::chess
