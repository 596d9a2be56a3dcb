#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"

// The words of the notation that scores and recipes share. docs/development/sound.md describes it.

namespace parlor::synth {

/// One pitch of a stroke.
struct Tone {
    enum class Kind { Written, ChordVoice, Drum };

    Kind kind = Kind::Written;
    /// The pitch; for a voice of the chord, how far above that voice.
    int pitch = 0;
    /// The voice of the chord, from 0 for the bass.
    int voice = 0;
    int glide_semitones = 0;
};

/// One word: the tones that start together, or none for a rest.
struct Stroke {
    std::vector<Tone> tones;
    int steps = 1;
    float force = 1;
};

/// The pieces of `text` between any of `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " ");

Result<float> read_number(std::string_view text);

/// The MIDI number of a pitch name such as `C4` (60), `F#3` or `Bb5`.
Result<int> read_pitch(std::string_view text);

/// Reads words such as `C5`, `E4+G4:2`, `C6>C4:8!`, `3'?`, `x` and `-:4`.
Result<std::vector<Stroke>> read_phrase(std::string_view text);

}  // namespace parlor::synth
