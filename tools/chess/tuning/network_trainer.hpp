#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "chess/engine/strong/network/network.hpp"
#include "tools/chess/tuning/self_play.hpp"

namespace parlor::chess::tools {

/// A `strong::Network` in floating point, fitted by AdamW to the squared error of the winning chances.
class NetworkTrainer {
public:
    struct Schedule {
        int passes = 20;
        float rate = 0.005F;  ///< at its highest; it falls in a straight line to nothing at the last step
        float decay = 0.12F;  ///< of the weights, times the rate
        std::uint64_t seed = 1;
    };

    /// `foresight` is as in `targets_of`.
    explicit NetworkTrainer(double foresight) : foresight_(foresight) {}

    /// One game's samples, in order. It leaves out the positions in which the network is not asked.
    void add_game(std::span<const Sample> samples);
    std::size_t size() const { return examples_.size(); }

    /// Starts from random weights. `after_pass` is told the examples' mean error while they were learnt.
    void learn(const Schedule& schedule, const std::function<void(double error)>& after_pass);

    /// What the learnt weights, unrounded, make of a position in which the network is asked, for the side to
    /// move.
    double value(const Position& position) const;

    /// What `strong::Network` reads.
    std::vector<std::uint8_t> rounded() const;

    /// A number for each hidden unit, in groups that the processor works on at once.
    static constexpr std::size_t lanes = 8;
    using Group [[gnu::vector_size(lanes * sizeof(float))]] = float;
    struct alignas(64) Numbers : std::array<Group, strong::network_width / lanes> {};

    /// A row in the high bits, and how often it counts in the low ones. There are thousands of millions.
    using PackedInput = std::uint16_t;

    struct Example {
        const PackedInput* inputs;
        std::array<std::uint16_t, 2> counts;  ///< of inputs: the side to move's, then the other's
        float log_odds;                       ///< by the terms alone
        float phase;
        float target;
    };

private:
    double foresight_;
    /// Blocks that never grow past what they have reserved, so that examples can point into them.
    std::deque<std::vector<PackedInput>> inputs_;
    std::vector<Example> examples_;
    std::vector<Numbers> weights_;
};

}  // namespace parlor::chess::tools
