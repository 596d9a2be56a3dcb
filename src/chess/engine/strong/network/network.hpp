#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "chess/engine/strong/network/inputs.hpp"

namespace parlor::chess::strong {

/// What corrects the terms' value: one hidden layer, in integers.
///
/// It is stored as rows of `network_width` signed 16-bit numbers, the lower byte first: `input_rows` of them,
/// and then the output's weights for the side to move and the other side, in the middle game and then in the
/// ending.
class Network {
public:
    static constexpr int output_rows = 4;
    static constexpr std::size_t size_in_bytes = 2 * network_width * (input_rows + output_rows);

    /// The sum at which a unit is fully active.
    static constexpr int sum_unit = highest_activity << activity_shift;
    /// What `Kernels::output` gives for one unit of the evaluation.
    static constexpr int output_unit = 1 << 15;

    /// Throws if there are not `size_in_bytes`.
    explicit Network(std::span<const std::uint8_t> bytes);

    const Row* rows() const { return rows_.data(); }
    const Row& output_weights(int phase, bool to_move) const {
        return outputs_[2 * phase + (to_move ? 0 : 1)];
    }

private:
    std::vector<Row> rows_;
    std::vector<Row> outputs_;
};

/// What `chess_tuner train` last wrote. In the browser it throws until the file has been fetched, and the job
/// is then run again.
const Network& built_in_network();

}  // namespace parlor::chess::strong
