#pragma once

#include "chess/rules/position.hpp"

namespace parlor::chess::classic {

/// The millipawns that a legal move wins at once, by capture and promotion.
int immediate_gain(const Position& position, Move move);

/// Static exchange evaluation: the millipawns that a capture or promotion wins if both sides go on
/// capturing on its square, cheapest piece first, for as long as it pays. Pins are ignored.
int exchange_value(const Position& position, Move move);

}  // namespace parlor::chess::classic
