#pragma once

#include "chess/rules/position.hpp"

namespace parlor::chess::tools {

/// Whether the side to move, which is not yet clearly ahead, seems to mate or to win a piece by checks,
/// captures and double attacks. It counts material and nothing else, so it is many times quicker than the
/// engine, and wrong more often.
bool has_combination(const Position& position);

}  // namespace parlor::chess::tools
