#pragma once

#include <array>

namespace parlor::synth {

// Every decay and release is the time taken to fall by 60 dB. A decay of 0 means that the sound is held.

/// One sine wave in an instrument's tone.
struct Partial {
    /// Its frequency, as a multiple of the note's.
    float ratio = 1;
    float level = 0;
    float decay_s = 0;
};

/// Band-passed noise: a hammer's knock, breath, a brush or a blast.
struct Noise {
    float level = 0;
    /// The band's centre when A4 is played. It follows the note, so a glide sweeps it.
    float centre_hz = 1000;
    /// The filter's Q: under 1 is a hiss, and 10 nearly a whistle.
    float sharpness = 1;
    float decay_s = 0;
};

inline constexpr int most_partials = 8;

/// A timbre. Tones are sums of sines, and those too high for the sample rate are left out, so nothing
/// aliases.
struct Instrument {
    std::array<Partial, most_partials> partials{};
    Noise noise;
    float attack_s = 0.002F;
    float release_s = 0.3F;
    /// The low-pass filter over the partials at full force. It closes as the note softens.
    float cutoff_hz = 8000;
    /// The note starts this far off pitch and settles, like a drum skin or a player's lip.
    float scoop_semitones = 0;
    float vibrato_semitones = 0;
    float vibrato_hz = 5;
    /// The share that is sent to the reverb.
    float room = 0.3F;
};

}  // namespace parlor::synth
