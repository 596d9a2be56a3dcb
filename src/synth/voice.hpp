#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "base/random.hpp"
#include "synth/block.hpp"
#include "synth/score.hpp"

namespace parlor::synth {

/// A decaying sine wave. It keeps one block of its own cosine and sine, so that a sample costs a few
/// multiplications and depends on no other sample.
class Oscillator {
public:
    Oscillator() = default;
    Oscillator(const Partial& partial, float block_s);

    /// Changes the frequency and keeps the phase.
    void tune(float radians_per_frame);
    /// Adds one block, which ends at `gain` times the partial's own decaying level.
    void add_to(Block& out, float gain);
    float level() const { return level_; }

private:
    Block cosines_{};
    Block sines_{};
    float block_cosine_ = 1;
    float block_sine_ = 0;
    float phase_cosine_ = 1;
    float phase_sine_ = 0;
    float level_ = 0;
    float decay_ = 1;
    Ramp gain_;
};

/// Decaying white noise through a state-variable band-pass filter.
class NoiseBand {
public:
    NoiseBand(const Noise& noise, float sample_rate, Random random);

    void tune(float radians_per_frame);
    void add_to(Block& out, float gain);
    float level() const { return level_; }

private:
    Random random_;
    float damping_;
    float level_;
    float decay_;
    float coefficient_ = 0;
    float band_ = 0;
    float low_ = 0;
    Ramp gain_;
};

/// One sounding note.
class Voice {
public:
    Voice(const Note& note, float sample_rate, Random random);

    void add_to(Bus& bus);
    /// Ends the note quickly, without a click.
    void damp();
    bool finished() const { return finished_; }

private:
    float pitch_now() const;
    void tune(float pitch);
    float next_envelope();

    Note note_;
    float sample_rate_;
    float block_s_;
    std::array<Oscillator, most_partials> oscillators_;
    NoiseBand noise_;
    float left_gain_;
    float right_gain_;
    float release_decay_;
    float release_ = 1;
    float age_s_ = 0;
    float pitch_ = 0;
    float frequency_hz_ = 0;
    bool finished_ = false;
};

/// The notes that are sounding together. It allocates only when it is constructed.
class Ensemble {
public:
    explicit Ensemble(int sample_rate);

    /// With every voice busy the note is dropped, which unlike cutting another short cannot click.
    void start(const Note& note);
    void add_to(Bus& bus);
    void damp();
    void clear() { voices_.clear(); }
    bool silent() const { return voices_.empty(); }

private:
    static constexpr std::size_t most_voices = 96;

    float sample_rate_;
    std::vector<Voice> voices_;
    Random seeds_;
};

}  // namespace parlor::synth
