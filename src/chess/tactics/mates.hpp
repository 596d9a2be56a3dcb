#pragma once

#include <optional>

#include "chess/rules/position.hpp"
#include "chess/tactics/theme.hpp"

namespace parlor::chess::tactics {

/// The pattern of a checkmate, if it has a name.
std::optional<Theme> named_mate(const Position& mated);

}  // namespace parlor::chess::tactics
