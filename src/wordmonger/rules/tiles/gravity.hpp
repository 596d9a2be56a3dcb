#pragma once

#include <vector>

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// The moves that bring every floating tile to rest.
std::vector<TileMove> plan_fall(const Board& board);

/// Lets tiles fall, then fills the gaps from the reserve, lowest row first and left to right.
/// Every rule that moves or removes a tile ends with this.
void settle(Outcome& now);

}  // namespace parlor::wordmonger
