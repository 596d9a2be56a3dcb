#pragma once

#include <array>

#include "chess/rules/position.hpp"

namespace parlor::chess::strong {

/// A piece's rough worth, for weighing exchanges.
constexpr int trade_value(PieceType type) {
    constexpr std::array values{100, 350, 350, 550, 1050, 0};
    return values[index(type)];
}

/// Whether `move` wins at least `threshold` once both sides have captured on its square for as long as it
/// pays. Pins are ignored.
bool exchange_wins(const Position& position, Move move, int threshold);

}  // namespace parlor::chess::strong
