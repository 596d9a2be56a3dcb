#pragma once

// Why a move was bad, where neither mate nor material is at stake at once.

#include <optional>

#include "chess/coach/reasons/explanation.hpp"

namespace parlor::chess::coach {

/// The game is drawn on the spot, by stalemate or repetition. The arguments are as for `explain`.
std::optional<Explanation> immediate_draw(const Scene& scene, Move played, const Analysis& reply);

/// Something that happens in one of the two lines and not in the other.
std::optional<Explanation> quiet_reason(const Scene& scene, Move played, const Analysis& best,
                                        const Analysis& reply);

/// Whether a plan can be the point of a line that is worth `centipawns` to the side that plays it.
bool suits(tactics::Device plan, int centipawns);

}  // namespace parlor::chess::coach
