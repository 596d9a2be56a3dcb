#pragma once

#include <span>

// Measurements of stereo samples, left and right in turn.

namespace parlor::synth {

using Sound = std::span<const float>;

Sound excerpt(Sound sound, double from_s, double to_s, int sample_rate);

/// Infinite if a sample is not a number.
double peak(Sound sound);
double rms(Sound sound);
double offset(Sound sound);
bool has_denormal(Sound sound);

/// The sharpest corner in the wave: its largest third difference. Tones give little, and a step twice its
/// size.
double roughness(Sound sound);

/// 1 for the same wave at any volume, and near 0 for unrelated ones. Compares as much as both have.
double likeness(Sound first, Sound second);

/// The amplitude of one frequency in the left channel.
double amplitude_at(Sound sound, double hz, int sample_rate);

}  // namespace parlor::synth
