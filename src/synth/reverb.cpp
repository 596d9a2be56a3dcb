#include "synth/reverb.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::synth {
namespace {

// No two lengths are in a simple ratio, so that echoes do not pile up into a ring.
constexpr std::array diffuser_delays_s{0.0047F, 0.0083F, 0.0131F};
constexpr std::array line_delays_s{0.0293F, 0.0359F, 0.0419F, 0.0487F, 0.0563F, 0.0641F, 0.0733F, 0.0829F};
constexpr float diffusion = 0.6F;
constexpr float tail_s = 1.5F;
constexpr float wet_gain = 0.55F;
/// Each pass through a delay blends a sample with the one before by this much at 48 kHz, so that high
/// frequencies decay first.
constexpr float damping_at_48_khz = 0.45F;
/// Longer than any path through the delays: quiet for this long means that they are empty.
constexpr float patience_s = 0.15F;
/// An offset far below hearing that keeps the feedback loops away from denormal numbers.
constexpr float denormal_guard = 1e-18F;

bool audible(const Block& block) {
    return std::ranges::any_of(block, [](float sample) { return std::abs(sample) > inaudible; });
}

/// A Hadamard transform: every line gets an equal share of every other.
template <std::size_t Count>
void scatter(std::array<Block, Count>& blocks) {
    for (std::size_t span = 1; span < Count; span *= 2) {
        for (std::size_t line = 0; line < Count; ++line) {
            if ((line & span) != 0) {
                continue;
            }
            const Block other = blocks[line + span];
            for (int frame = 0; frame < block_frames; ++frame) {
                blocks[line + span][frame] = blocks[line][frame] - other[frame];
                blocks[line][frame] += other[frame];
            }
        }
    }
}

}  // namespace

Delay::Delay(float delay_s, int sample_rate)
    : ring_(std::max(block_frames, static_cast<int>(delay_s * static_cast<float>(sample_rate)))) {}

Block Delay::read() const {
    Block block;
    const std::size_t before_end = std::min(block.size(), ring_.size() - place_);
    std::copy_n(ring_.data() + place_, before_end, block.data());
    std::copy_n(ring_.data(), block.size() - before_end, block.data() + before_end);
    return block;
}

void Delay::write(const Block& block) {
    const std::size_t before_end = std::min(block.size(), ring_.size() - place_);
    std::copy_n(block.data(), before_end, ring_.data() + place_);
    std::copy_n(block.data() + before_end, block.size() - before_end, ring_.data());
    place_ = (place_ + block.size()) % ring_.size();
}

Reverb::Reverb(int sample_rate)
    : damping_(damping_at_48_khz * std::min(1.0F, static_cast<float>(sample_rate) / 48000)),
      patience_blocks_(1 + static_cast<int>(patience_s * static_cast<float>(sample_rate)) / block_frames) {
    for (std::size_t index = 0; index < diffusers_.size(); ++index) {
        diffusers_[index] = Delay(diffuser_delays_s[index], sample_rate);
    }
    for (int index = 0; index < line_count; ++index) {
        lines_[index].delay = Delay(line_delays_s[index], sample_rate);
        // Dividing by the square root cancels the gain of the Hadamard transform.
        lines_[index].feedback =
            gain_from_db(-60 * line_delays_s[index] / tail_s) / std::sqrt(float{line_count});
    }
}

Block Reverb::diffuse(Block sound) {
    for (Delay& diffuser : diffusers_) {
        const Block delayed = diffuser.read();
        Block fed;
        for (int frame = 0; frame < block_frames; ++frame) {
            fed[frame] = sound[frame] + diffusion * delayed[frame] + denormal_guard;
            sound[frame] = delayed[frame] - diffusion * fed[frame];
        }
        diffuser.write(fed);
    }
    return sound;
}

Block Reverb::read_damped(Line& line) const {
    const Block delayed = line.delay.read();
    Block damped;
    damped[0] = line.feedback * (delayed[0] + damping_ * (line.last_sample - delayed[0]));
    for (int frame = 1; frame < block_frames; ++frame) {
        damped[frame] = line.feedback * (delayed[frame] + damping_ * (delayed[frame - 1] - delayed[frame]));
    }
    line.last_sample = delayed.back();
    return damped;
}

void Reverb::apply(Bus& bus) {
    const bool fed = audible(bus.room);
    if (silent() && !fed) {
        return;
    }
    const Block input = diffuse(bus.room);
    std::array<Block, line_count> echoes;
    for (int index = 0; index < line_count; ++index) {
        echoes[index] = read_damped(lines_[index]);
    }
    scatter(echoes);
    for (int frame = 0; frame < block_frames; ++frame) {
        bus.left[frame] += wet_gain * echoes[1][frame];
        bus.right[frame] += wet_gain * echoes[2][frame];
    }
    blocks_to_sleep_ = fed || audible(echoes[1]) ? patience_blocks_ : blocks_to_sleep_ - 1;
    for (int index = 0; index < line_count; ++index) {
        for (int frame = 0; frame < block_frames; ++frame) {
            echoes[index][frame] += input[frame] / 2;
        }
        lines_[index].delay.write(echoes[index]);
    }
}

}  // namespace parlor::synth
