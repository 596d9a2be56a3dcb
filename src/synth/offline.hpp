#pragma once

#include <span>
#include <vector>

#include "base/result.hpp"
#include "synth/mixer.hpp"
#include "synth/music.hpp"
#include "synth/recipe.hpp"

// Rendering to memory and measuring the result, for tools and tests. Samples are left and right in turn.

namespace parlor::synth {

using Samples = std::vector<float>;

Samples render_seconds(Mixer& mixer, double seconds, int sample_rate);

/// The cue, until it has died away.
Result<Samples> render_cue(const Recipe& recipe, int sample_rate, int semitones = 0);

/// A loop once through and `loop_overlap_s` into its repeat; any other piece until it has died away.
Result<Samples> render_piece(Piece piece, int sample_rate);
inline constexpr double loop_overlap_s = 2;

/// In decibels from full scale.
struct Levels {
    double peak_db = 0;
    /// The mean power, with the bass under about 150 Hz discounted as the ear discounts it.
    double mean_db = 0;
    /// The same over the loudest tenth of a second, which is how loud a short sound seems.
    double loudest_db = 0;
};

Levels measure(std::span<const float> samples, int sample_rate);

}  // namespace parlor::synth
