#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "synth/score.hpp"

namespace parlor::synth {

/// One instrument's line in a cue.
struct Layer {
    const Instrument* instrument = nullptr;
    /// Words of the notation in docs/development/sound.md, without bars or chord voices: `"C5 E5 G5>C6:4"`.
    std::string_view phrase;
    float level_db = 0;
    float pan = 0;
};

/// A sound effect: a few layers that start together.
struct Recipe {
    /// In snake_case; it names the cue in files and messages.
    std::string_view name;
    float step_ms = 50;
    float level_db = 0;
    std::vector<Layer> layers;
};

/// The recipe's notes, raised by `semitones`.
Result<Score> arrange(const Recipe& recipe, int semitones = 0);

}  // namespace parlor::synth
