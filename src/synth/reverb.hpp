#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "synth/block.hpp"

namespace parlor::synth {

/// Gives back what was written a fixed time ago, which is at least one block.
class Delay {
public:
    Delay() = default;
    Delay(float delay_s, int sample_rate);

    Block read() const;
    /// Replaces the block that `read` gave, and moves on.
    void write(const Block& block);

private:
    std::vector<float> ring_;
    std::size_t place_ = 0;
};

/// A small warm room: all-pass diffusers into eight delays that feed each other.
class Reverb {
public:
    explicit Reverb(int sample_rate);

    /// Adds the echoes of `bus.room` to its left and right.
    void apply(Bus& bus);
    /// True once the tail has died away. It then costs next to nothing until it is fed again.
    bool silent() const { return blocks_to_sleep_ == 0; }

private:
    static constexpr int line_count = 8;

    struct Line {
        Delay delay;
        float feedback = 0;
        float last_sample = 0;
    };

    Block diffuse(Block sound);
    Block read_damped(Line& line) const;

    std::array<Delay, 3> diffusers_;
    std::array<Line, line_count> lines_;
    float damping_;
    int patience_blocks_;
    int blocks_to_sleep_ = 0;
};

}  // namespace parlor::synth
