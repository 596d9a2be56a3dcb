#pragma once

// The network's arithmetic, in a plain form and for each kind of vector instructions. All give the same
// numbers.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace parlor::chess::strong {

inline constexpr std::size_t network_width = 64;

/// A number for each hidden unit. Sums wrap around, so adding and taking away in any order gives the same.
struct alignas(32) Row {
    std::array<std::int16_t, network_width> units;

    bool operator==(const Row&) const = default;
};

/// A row of the network, and how often it counts.
struct Input {
    std::uint16_t row;
    std::int16_t times;
};

/// A unit's activity is its sum without the lowest bits, kept between 0 and the highest.
inline constexpr int activity_shift = 3;
inline constexpr int highest_activity = 127;
/// So that the outputs of both sides together cannot overflow.
inline constexpr int largest_output_weight = 511;

struct Kernels {
    std::string_view name;
    /// Sets `sum`, which may be `start`, to `start` plus the inputs.
    void (*add_inputs)(Row& sum, const Row& start, const Row* rows, std::span<const Input> inputs);
    /// The units' squared activities, weighed. A unit's sum is given in two parts.
    int (*output)(const Row& part, const Row& rest, const Row& weights);
};

/// Those that this processor can run, from the plain one to the fastest.
std::vector<Kernels> available_kernels();

}  // namespace parlor::chess::strong
