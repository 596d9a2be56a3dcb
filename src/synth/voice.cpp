#include "synth/voice.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace parlor::synth {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float a4_hz = 440;
/// Nothing sounds above this share of the sample rate.
constexpr float highest_share = 0.45F;
/// The sample rate at which a noise's level is stated.
constexpr float noise_reference_hz = 48000;
constexpr float scoop_s = 0.04F;
/// Vibrato grows as a note is held, as a player's does.
constexpr float vibrato_onset_s = 0.3F;
constexpr float damping_s = 0.06F;
/// The share of its cutoff that the filter keeps at the very softest.
constexpr float closed_filter_share = 0.3F;

/// What a level is multiplied by in each block, to lose 60 dB in `decay_s`.
float decay_per_block(float decay_s, float block_s) {
    return decay_s > 0 ? gain_from_db(-60 * block_s / decay_s) : 1;
}

float decayed(float level, float decay) {
    return level > inaudible ? level * decay : 0;
}

}  // namespace

Oscillator::Oscillator(const Partial& partial, float block_s)
    : level_(partial.level), decay_(decay_per_block(partial.decay_s, block_s)) {}

void Oscillator::tune(float radians_per_frame) {
    if (level_ == 0) {
        return;
    }
    // Each pass rotates the frames computed so far to get as many again. That makes shorter dependency chains
    // than rotating one frame at a time.
    float cosine = std::cos(radians_per_frame);
    float sine = std::sin(radians_per_frame);
    cosines_[0] = 1;
#pragma GCC unroll 5
    for (int known = 1; known < block_frames; known *= 2) {
        for (int frame = 0; frame < known; ++frame) {
            cosines_[known + frame] = cosines_[frame] * cosine - sines_[frame] * sine;
            sines_[known + frame] = sines_[frame] * cosine + cosines_[frame] * sine;
        }
        const float doubled_sine = 2 * sine * cosine;
        cosine = cosine * cosine - sine * sine;
        sine = doubled_sine;
    }
    // Rounding must not make a held note swell or fade.
    const float correction = (3 - cosine * cosine - sine * sine) / 2;
    block_cosine_ = cosine * correction;
    block_sine_ = sine * correction;
}

void Oscillator::add_to(Block& out, float gain) {
    level_ = decayed(level_, decay_);
    gain_ = {gain_.to, level_ * gain};
    if (gain_.silent()) {
        return;
    }
    // Local copies, so that the compiler knows that `out` does not alias them.
    const Ramp ramp = gain_;
    const float cosine = phase_cosine_;
    const float sine = phase_sine_;
    for (int frame = 0; frame < block_frames; ++frame) {
        out[frame] += ramp.at(frame) * (sine * cosines_[frame] + cosine * sines_[frame]);
    }
    phase_cosine_ = cosine * block_cosine_ - sine * block_sine_;
    phase_sine_ = sine * block_cosine_ + cosine * block_sine_;
}

NoiseBand::NoiseBand(const Noise& noise, float sample_rate, Random random)
    : random_(random),
      damping_(1 / noise.sharpness),
      // A higher rate spreads the same power over more frequencies, leaving less in the band.
      level_(noise.level * std::sqrt(sample_rate / noise_reference_hz / noise.sharpness)),
      decay_(decay_per_block(noise.decay_s, block_frames / sample_rate)) {}

void NoiseBand::tune(float radians_per_frame) {
    if (level_ > 0) {
        coefficient_ = std::tan(std::min(radians_per_frame / 2, pi * highest_share));
    }
}

void NoiseBand::add_to(Block& out, float gain) {
    level_ = decayed(level_, decay_);
    gain_ = {gain_.to, level_ * gain};
    if (gain_.silent()) {
        return;
    }
    const float scale = 1 / (1 + coefficient_ * (coefficient_ + damping_));
    for (int frame = 0; frame < block_frames; ++frame) {
        const float white = static_cast<float>(static_cast<std::int32_t>(random_.next())) * 0x1p-31F;
        const float band = (band_ + coefficient_ * (white - low_)) * scale;
        band_ = 2 * band - band_;
        low_ += 2 * coefficient_ * band;
        out[frame] += gain_.at(frame) * band;
    }
}

Voice::Voice(const Note& note, float sample_rate, Random random)
    : note_(note),
      sample_rate_(sample_rate),
      block_s_(block_frames / sample_rate),
      noise_(note.instrument->noise, sample_rate, random),
      left_gain_(std::cos((note.pan + 1) * pi / 4)),
      right_gain_(std::sin((note.pan + 1) * pi / 4)),
      release_decay_(decay_per_block(note.instrument->release_s, block_s_)) {
    for (int index = 0; index < most_partials; ++index) {
        oscillators_[index] = Oscillator(note.instrument->partials[index], block_s_);
    }
    tune(pitch_now());
}

float Voice::pitch_now() const {
    const Instrument& instrument = *note_.instrument;
    const float unsettled = std::max(0.0F, 1 - age_s_ / scoop_s);
    float pitch = note_.pitch + note_.glide_semitones * std::min(1.0F, age_s_ / note_.length_s) +
                  instrument.scoop_semitones * unsettled * unsettled;
    if (instrument.vibrato_semitones > 0) {
        pitch += instrument.vibrato_semitones * std::min(1.0F, age_s_ / vibrato_onset_s) *
                 std::sin(2 * pi * instrument.vibrato_hz * age_s_);
    }
    return pitch;
}

void Voice::tune(float pitch) {
    pitch_ = pitch;
    frequency_hz_ = a4_hz * std::exp2((pitch - pitch_of_a4) / 12);
    const float radians = 2 * pi * frequency_hz_ / sample_rate_;
    for (int index = 0; index < most_partials; ++index) {
        oscillators_[index].tune(radians * note_.instrument->partials[index].ratio);
    }
    noise_.tune(radians * note_.instrument->noise.centre_hz / a4_hz);
}

float Voice::next_envelope() {
    age_s_ += block_s_;
    if (age_s_ > note_.length_s) {
        release_ *= release_decay_;
    }
    const float risen = std::min(1.0F, age_s_ / note_.instrument->attack_s);
    return risen * (2 - risen) * release_ * note_.force;
}

void Voice::add_to(Bus& bus) {
    const Instrument& instrument = *note_.instrument;
    if (const float pitch = pitch_now(); pitch != pitch_) {
        tune(pitch);
    }
    const float envelope = next_envelope();
    const float gain = envelope * note_.gain;
    const float cutoff_hz =
        instrument.cutoff_hz * (closed_filter_share + (1 - closed_filter_share) * envelope);

    Block sound{};
    float level = noise_.level();
    for (int index = 0; index < most_partials && instrument.partials[index].level > 0; ++index) {
        const float hz = frequency_hz_ * instrument.partials[index].ratio;
        // The partials are known, so filtering them is only a matter of weighing each one.
        const float passed = cutoff_hz * cutoff_hz / (cutoff_hz * cutoff_hz + hz * hz);
        oscillators_[index].add_to(sound, hz < highest_share * sample_rate_ ? gain * passed : 0);
        level += oscillators_[index].level();
    }
    noise_.add_to(sound, gain);
    finished_ = level * release_ * note_.gain < inaudible;

    const float left = left_gain_;
    const float right = right_gain_;
    const float room = instrument.room;
    for (int frame = 0; frame < block_frames; ++frame) {
        bus.left[frame] += sound[frame] * left;
        bus.right[frame] += sound[frame] * right;
        bus.room[frame] += sound[frame] * room;
    }
}

void Voice::damp() {
    const float length_s = std::clamp(age_s_, block_s_, std::max(block_s_, note_.length_s));
    note_.glide_semitones *= length_s / note_.length_s;
    note_.length_s = length_s;
    release_decay_ = decay_per_block(damping_s, block_s_);
}

Ensemble::Ensemble(int sample_rate) : sample_rate_(static_cast<float>(sample_rate)) {
    voices_.reserve(most_voices);
}

void Ensemble::start(const Note& note) {
    if (voices_.size() < most_voices) {
        voices_.emplace_back(note, sample_rate_, Random(seeds_.next()));
    }
}

void Ensemble::add_to(Bus& bus) {
    for (Voice& voice : voices_) {
        voice.add_to(bus);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
}

void Ensemble::damp() {
    for (Voice& voice : voices_) {
        voice.damp();
    }
}

}  // namespace parlor::synth
