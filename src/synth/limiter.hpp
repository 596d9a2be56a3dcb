#pragma once

#include "synth/block.hpp"

namespace parlor::synth {

/// Keeps a pile-up of sounds inside full scale. It turns the gain down within a block and back up slowly,
/// and rounds off whatever gets past meanwhile. Sound that stays under `threshold` is untouched.
class Limiter {
public:
    static constexpr float threshold = 0.8F;
    static constexpr float ceiling = 0.98F;

    explicit Limiter(int sample_rate);

    void apply(Bus& bus);

private:
    float recovery_per_block_;
    Ramp gain_{1, 1};
};

}  // namespace parlor::synth
