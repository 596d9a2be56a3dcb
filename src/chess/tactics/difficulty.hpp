#pragma once

#include <span>

#include "chess/tactics/combination.hpp"
#include "chess/tactics/theme.hpp"

namespace parlor::chess::tactics {

/// A rough puzzle rating on Lichess's scale, from a solution's length and its `themes`.
int estimated_rating(const Combination& solution, std::span<const Theme> themes);

}  // namespace parlor::chess::tactics
