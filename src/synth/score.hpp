#pragma once

#include <vector>

#include "synth/instrument.hpp"

namespace parlor::synth {

/// Pitches are in semitones, numbered as in MIDI: middle C is 60.
inline constexpr float pitch_of_a4 = 69;

/// Everything needed to make one sound.
struct Note {
    /// Must outlive the note; instruments are constants.
    const Instrument* instrument = nullptr;
    double start_s = 0;
    /// The time until the release begins.
    float length_s = 0;
    float pitch = pitch_of_a4;
    /// How far the pitch travels during the note's length.
    float glide_semitones = 0;
    /// How hard it is played, about 0.5 to 1.2: both loudness and brightness.
    float force = 1;
    float gain = 1;
    /// From -1 (left) to 1 (right).
    float pan = 0;
};

/// A piece or a cue, ready to play.
struct Score {
    /// In the order that they start.
    std::vector<Note> notes;
    /// The time to the last bar line. Notes may ring beyond it.
    double length_s = 0;
};

}  // namespace parlor::synth
