#pragma once

#include <vector>

#include "chess/tactics/combination.hpp"
#include "chess/tactics/theme.hpp"

namespace parlor::chess::tactics {

/// The themes of a line that ends, as a puzzle does, with the attacker's mate or gain. They are in the
/// order of `Theme`. A theme says that a pattern is there, and not that it is why the line wins.
std::vector<Theme> themes_of(const Combination& line);

}  // namespace parlor::chess::tactics
