#pragma once

#include <array>
#include <optional>
#include <vector>

#include "chess/coach/review.hpp"

namespace parlor::chess::coach {

enum class Phase { Opening, Middlegame, Endgame };

inline constexpr std::array phases{Phase::Opening, Phase::Middlegame, Phase::Endgame};

/// "opening", "middlegame" or "endgame".
std::string_view name(Phase phase);

/// From 0 to 100; nothing if `side` made no move in that phase.
std::optional<double> phase_accuracy(const Game& game, const Review& review, Phase phase, Color side);

/// The places of up to three moves that decided the game, in its order. The mistakes that lost most come
/// first, then the moves that were praised, then the inaccuracies.
std::vector<int> deciding_moments(const Review& review);

}  // namespace parlor::chess::coach
