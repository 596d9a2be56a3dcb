#pragma once

#include <optional>

#include "chess/play/match.hpp"

namespace parlor::chess {

/// A moment at which the computer may say something.
enum class Occasion { Greeting, WonPiece, LostPiece, Won, Lost };

/// What has just happened to the computer, if it is the first time in the game. It lasts until the player
/// moves.
std::optional<Occasion> occasion_in(const Match& match);

}  // namespace parlor::chess
