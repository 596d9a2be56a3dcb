#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "chess/engine/human/features.hpp"

namespace parlor::chess::human {

/// Scores are logarithms of odds, in this many parts of a nat.
inline constexpr int score_unit = 256;

/// Scores moves from their features, in integers, so that every platform gets the same numbers.
///
/// A move's features and the shared ones each add a row of `width` weights. The positive part of the sum goes
/// through a layer of `neck` units, and their positive parts are weighed into the score.
class Network {
public:
    static constexpr std::size_t width = 96;
    static constexpr std::size_t neck = 16;

    /// A weight of 1 as it is stored: the rows' in one signed byte, and the others in two, the lower first.
    static constexpr int row_unit = 64;
    static constexpr int layer_unit = 1024;
    /// After the rows: `width` weights and a bias for each unit of the neck, then the output's `neck`
    /// weights.
    static constexpr std::size_t layer_weights = neck * (width + 1) + neck;

    static constexpr std::size_t size_in_bytes(std::size_t vocabulary) {
        return vocabulary * width + 2 * layer_weights;
    }

    /// `bytes` must outlive the network.
    explicit Network(std::span<const std::uint8_t> bytes);

    /// One for each move. Throws if the weights were made for other features.
    std::vector<int> scores(const Question& question) const;

private:
    std::span<const std::uint8_t> rows_;
    std::vector<int> layers_;
};

/// Chances are in this many parts.
inline constexpr int certainty = 1 << 20;

/// The softmax of the scores. Every chance is at least 1, and they add up to `certainty` but for rounding.
std::vector<int> chances_of(std::span<const int> scores);

}  // namespace parlor::chess::human
