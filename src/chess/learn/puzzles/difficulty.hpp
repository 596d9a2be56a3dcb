#pragma once

#include <vector>

#include "chess/engine/human/model.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::learn {

/// What makes a puzzle hard: its length, its tactics, and how surprising the human model finds its moves.
/// `line` is as `line_of` gives it.
std::vector<double> difficulty_features(const Game& line, human::Model& model);

/// On the scale of Lichess's puzzles.
int predicted_rating(const Game& line, human::Model& model);

}  // namespace parlor::chess::learn
