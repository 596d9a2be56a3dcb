#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace parlor::synth {

/// Sound is made a block at a time. Envelopes, glides and note starts move once a block, which leaves
/// the loops over samples simple enough for the compiler to vectorize.
inline constexpr int block_frames = 32;

using Block = std::array<float, block_frames>;

/// About -90 dB. A decaying sound is dropped at this level, long before it could become a slow denormal
/// number.
inline constexpr float inaudible = 3e-5F;

inline float gain_from_db(float db) {
    return std::pow(10.0F, db / 20);
}

/// A gain that moves in a straight line across one block, so that a change never clicks.
struct Ramp {
    float from = 0;
    float to = 0;

    float at(int frame) const { return from + (to - from) / block_frames * static_cast<float>(frame); }

    /// Begins the next block, in which the gain moves to `target` but no farther than `reach`.
    void approach(float target, float reach) {
        from = to;
        to = std::clamp(target, from - reach, from + reach);
    }

    bool silent() const { return from == 0 && to == 0; }
};

/// One block of stereo sound, and what it sends to the reverb.
struct Bus {
    Block left{};
    Block right{};
    Block room{};

    void add(const Bus& other, Ramp gain) {
        for (int frame = 0; frame < block_frames; ++frame) {
            left[frame] += other.left[frame] * gain.at(frame);
            right[frame] += other.right[frame] * gain.at(frame);
            room[frame] += other.room[frame] * gain.at(frame);
        }
    }
};

}  // namespace parlor::synth
