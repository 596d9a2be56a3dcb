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
    notify_across_pages(text);
    page_has_notice_ = true;
}

void Effects::notify_across_pages(const std::string& text) {
    page_has_notice_ = false;
    add(Notice{text, std::max(shortest_notice_ms, reading_ms_per_letter * static_cast<int>(text.size()))});
    say(text);
}

void Effects::begin_page(std::string title) {
    // Ahead of what the action that changed the page has said and shown, which therefore stands.
    waiting_.insert(waiting_.begin(), Speech{std::move(title)});
    if (page_has_notice_) {
        page_has_notice_ =
            std::ranges::any_of(waiting_, [](const AnyView& each) { return each.as<Notice>() != nullptr; });
        waiting_.insert(waiting_.begin(), Notice{});
    }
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
