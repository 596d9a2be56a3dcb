#pragma once

#include "base/random.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess {

/// The usual array, or one of Chess960's at random.
Position draw_start(Variant variant, Random& random);

/// What one side plays without.
enum class Odds { None, Pawn, Knight, Rook, Queen };

/// `start` without the pawn on the f-file, or the piece of that kind that is nearest to the a-file, as is the
/// custom.
Position at_odds(const Position& start, Odds odds, Color giver);

/// Whether `draw_start` could have given it.
bool is_start(const Position& position);

}  // namespace parlor::chess
