#include "screens/effects.hpp"

#include <algorithm>

namespace parlor::ui {
namespace {

constexpr int shortest_notice_ms = 1600;
constexpr int reading_ms_per_letter = 75;

}  // namespace

void Effects::say(std::string text) {
    if (!text.empty()) {
        add(Speech{std::move(text)});
    }
}

void Effects::notify(const std::string& text) {
    add(Notice{text, std::max(shortest_notice_ms, reading_ms_per_letter * static_cast<int>(text.size()))});
    say(text);
}

void Effects::play(const synth::Recipe& cue, std::chrono::milliseconds delay, int semitones) {
    const Cue effect{std::string(cue.name), semitones};
    if (delay.count() > 0) {
        timers_.after(delay, [this, effect] { add(effect); });
    } else {
        add(effect);
    }
}

}  // namespace parlor::ui
