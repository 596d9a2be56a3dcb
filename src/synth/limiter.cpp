#include "synth/limiter.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::synth {
namespace {

constexpr float recovery_s = 0.6F;

float round_off(float sample) {
    constexpr float knee = Limiter::ceiling - Limiter::threshold;
    const float excess = std::abs(sample) - Limiter::threshold;
    return excess > 0 ? std::copysign(Limiter::threshold + knee * excess / (knee + excess), sample) : sample;
}

}  // namespace

Limiter::Limiter(int sample_rate)
    : recovery_per_block_(block_frames / (recovery_s * static_cast<float>(sample_rate))) {}

void Limiter::apply(Bus& bus) {
    float peak = threshold;
    for (int frame = 0; frame < block_frames; ++frame) {
        peak = std::max(peak, std::max(std::abs(bus.left[frame]), std::abs(bus.right[frame])));
    }
    gain_ = {gain_.to, std::min(threshold / peak, gain_.to + recovery_per_block_)};
    if (gain_.from == 1 && gain_.to == 1) {
        return;
    }
    for (int frame = 0; frame < block_frames; ++frame) {
        bus.left[frame] = round_off(bus.left[frame] * gain_.at(frame));
        bus.right[frame] = round_off(bus.right[frame] * gain_.at(frame));
    }
}

}  // namespace parlor::synth
