#pragma once

#include "chess/rules/position.hpp"

namespace parlor::chess {

inline constexpr int chess960_starts = 960;

/// The Chess960 start with this number, from 0 to 959, in Scharnagl's usual numbering: 518 is the array
/// of standard chess.
Position chess960_start(int number);

}  // namespace parlor::chess
