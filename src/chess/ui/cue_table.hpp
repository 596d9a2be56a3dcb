#pragma once

#include <vector>

#include "chess/sound/cues.hpp"
#include "chess/ui/chess.hpp"

namespace parlor::chess {

struct TimedCue {
    Cue cue;
    /// Lets the cue fall with the animation that it belongs to.
    int delay_ms = 0;

    bool operator==(const TimedCue&) const = default;
};

/// What there is to hear of an event. `by_computer` picks the bad form of a cue that has two.
std::vector<TimedCue> cues_for(Chess::Event event, bool by_computer);

}  // namespace parlor::chess
