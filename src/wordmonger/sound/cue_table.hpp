#pragma once

#include <vector>

#include "wordmonger/play/session.hpp"
#include "wordmonger/sound/cues.hpp"

namespace parlor::wordmonger {

struct TimedCue {
    Cue cue;
    /// Lets the cue fall with the animation that it belongs to.
    int delay_ms = 0;
    int semitones = 0;

    bool operator==(const TimedCue&) const = default;
};

/// What there is to hear of `happenings`, each cue once.
std::vector<TimedCue> cues_for(const Happenings& happenings);

}  // namespace parlor::wordmonger
