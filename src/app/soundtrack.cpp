#include "app/soundtrack.hpp"

#include <utility>

#include "synth/control_cues.hpp"

namespace parlor {
namespace {

/// The piece for an ending waits this long, so as not to clash with the game's own fanfare.
constexpr std::chrono::milliseconds fanfare_time{3200};
constexpr std::chrono::milliseconds least_scroll_click_gap{60};

}  // namespace

void Soundtrack::follow(synth::Piece piece, ui::Volumes volumes) {
    if (volumes != std::exchange(volumes_, volumes)) {
        effects_.add(volumes);
    }
    if (piece == std::exchange(piece_, piece)) {
        return;
    }
    if (loops(piece)) {
        after_fanfare_.stop();
        effects_.add(ui::Music{static_cast<int>(piece)});
    } else {
        effects_.add(ui::Music{});
        after_fanfare_.start(fanfare_time, [this, piece] {
            effects_.add(ui::Music{static_cast<int>(piece), static_cast<int>(synth::Piece::Menu)});
        });
    }
}

void Soundtrack::click_scroll() {
    if (const Uptime now = host_.uptime(); now >= next_scroll_click_) {
        next_scroll_click_ = now + least_scroll_click_gap;
        effects_.play(recipe(synth::ControlCue::ScrollClick));
    }
}

}  // namespace parlor
