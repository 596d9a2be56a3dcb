#pragma once

#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include "screens/timer.hpp"
#include "screens/window_views.hpp"
#include "synth/recipe.hpp"

namespace parlor::ui {

/// Gathers what is to be heard and seen in passing, until the front end takes it.
class Effects {
public:
    explicit Effects(Timers& timers) : timers_(timers) {}

    void add(AnyView effect) { waiting_.push_back(std::move(effect)); }

    /// For a screen reader.
    void say(std::string text);
    /// Shows a message for about the time that it takes to read, and says it. It goes sooner if the page
    /// changes.
    void notify(const std::string& text);
    /// The same for a message that is not about the page, and so stays when that changes.
    void notify_across_pages(const std::string& text);
    /// Another page is in sight: announces it, and takes down the last one's message.
    void begin_page(std::string title);
    /// `delay` lets a cue wait for the animation that it belongs to.
    void play(const synth::Recipe& cue, std::chrono::milliseconds delay = {}, int semitones = 0);

    std::vector<AnyView> take() { return std::exchange(waiting_, {}); }

private:
    Timers& timers_;
    std::vector<AnyView> waiting_;
    bool page_has_notice_ = false;
};

}  // namespace parlor::ui
