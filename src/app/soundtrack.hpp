#pragma once

#include <optional>

#include "screens/effects.hpp"
#include "synth/music.hpp"

namespace parlor {

/// Decides when the music and the volumes change, and says so in effects.
class Soundtrack {
public:
    Soundtrack(const Host& host, ui::Timers& timers, ui::Effects& effects)
        : host_(host), effects_(effects), after_fanfare_(timers) {}

    void follow(synth::Piece piece, ui::Volumes volumes);
    /// A fast scroll does not click for every row.
    void click_scroll();

private:
    const Host& host_;
    ui::Effects& effects_;
    ui::Timer after_fanfare_;
    std::optional<synth::Piece> piece_;
    std::optional<ui::Volumes> volumes_;
    Uptime next_scroll_click_{};
};

}  // namespace parlor
