#pragma once

// The model's scores for each side's first move, as a small table, so that a game in the browser can begin
// while the networks are still on their way.

#include <optional>

#include "chess/engine/human/model.hpp"

namespace parlor::chess::human {

std::vector<std::uint8_t> tabulate_first_moves(Model& model);

/// For each legal move, to an eighth of a nat. Nothing unless `position` is the usual start or one move from
/// it.
std::optional<std::vector<int>> first_move_scores(const Position& position, int rating);

}  // namespace parlor::chess::human
