#pragma once

#include "base/random.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess {

/// The usual array, or one of Chess960's at random.
Position draw_start(Variant variant, Random& random);

/// Whether `draw_start` could have given it.
bool is_start(const Position& position);

}  // namespace parlor::chess
