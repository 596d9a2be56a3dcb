#pragma once

// What a line of best play wins outright. Each result has the line from the scene, with `key_ply` 0.

#include <optional>

#include "chess/coach/reasons/explanation.hpp"
#include "chess/tactics/material.hpp"

namespace parlor::chess::coach {

/// `best` must be a mate by the side to move.
Explanation mate_in(const Scene& scene, const Analysis& best);

/// The material that `line` wins for good, beyond `debt` pawns, and the tactic that wins it.
std::optional<Explanation> material_gain(const Scene& scene, const tactics::Ledger& line, int debt);

/// The mate, the perpetual check or the material that `best` gains, if it does. Taking back is a gain of its
/// own kind.
std::optional<Explanation> gain_of(const Scene& scene, const Analysis& best);

}  // namespace parlor::chess::coach
