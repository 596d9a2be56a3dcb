#pragma once

#include <span>

#include "chess/engine/human/features.hpp"
#include "chess/engine/human/glance.hpp"
#include "chess/engine/human/situation.hpp"

namespace parlor::chess::human {

/// Describes every legal move, in their order, by what a player sees without calculating: what it takes,
/// attacks, defends and leaves, its neighbours, and how it follows the last moves. There must be a legal
/// move. Any change to the features needs new weights.
void ask_intuition(const Situation& situation, int rating, std::span<const Glance> glances,
                   Question& question);

}  // namespace parlor::chess::human
