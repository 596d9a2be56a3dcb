#pragma once

#include <cstdint>
#include <vector>

#include "chess/engine/strong/evaluation/evaluation.hpp"

namespace parlor::chess::human {

/// What a mate is worth at a glance, and the bound of every other value.
inline constexpr int glance_mate = 3000;

/// A move's worth to its player, in the strong engine's units, by the shallowest searches.
struct Glance {
    std::int16_t at_once;     ///< as the board stands after it
    std::int16_t settled;     ///< once the captures are played out
    std::int16_t unanswered;  ///< the same, if the player could move again
};

/// One for each legal move, in their order, and then one for a pass.
std::vector<Glance> glance_at(const Position& position, strong::Evaluator& evaluate);

}  // namespace parlor::chess::human
