#include "chess/engine/strong/network/network.hpp"

#include <stdexcept>

namespace parlor::chess::strong {

Network::Network(std::span<const std::uint8_t> bytes) : rows_(input_rows + output_rows) {
    if (bytes.size() != size_in_bytes) {
        throw std::runtime_error("the engine's network is missing, or was made for other inputs");
    }
    for (Row& row : rows_) {
        for (std::int16_t& unit : row.units) {
            unit = static_cast<std::int16_t>(bytes[0] | bytes[1] << 8U);
            bytes = bytes.subspan(2);
        }
    }
    for (int phase = 0; phase <= full_phase; ++phase) {
        for (const int side : {0, 1}) {
            const Row& middle = rows_[input_rows + side];
            const Row& end = rows_[input_rows + 2 + side];
            std::ranges::transform(
                middle.units, end.units, outputs_.emplace_back().units.begin(), [&](int early, int late) {
                    // Made positive first, so that dividing rounds to the nearest.
                    constexpr int lift = largest_output_weight + 1;
                    const int lifted = (early + lift) * phase + (late + lift) * (full_phase - phase);
                    return static_cast<std::int16_t>((lifted + full_phase / 2) / full_phase - lift);
                });
        }
    }
}

}  // namespace parlor::chess::strong
