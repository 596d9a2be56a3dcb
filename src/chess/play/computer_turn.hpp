#pragma once

#include <atomic>
#include <chrono>
#include <optional>

#include "chess/play/match.hpp"

namespace parlor::chess {

/// A reply that came sooner than this could not be followed.
inline constexpr std::chrono::milliseconds least_reply_time{400};
/// Over the hardest move, for an opponent that plays like a person.
inline constexpr std::chrono::milliseconds longest_reply_time{3000};

inline constexpr int lowest_resigning_rating = 1300;

/// What a built-in opponent does with its turn.
struct ComputerTurn {
    Move move;
    /// In place of the move.
    bool resigns = false;
    /// How long it seems to think, the search included.
    std::chrono::milliseconds pause = least_reply_time;
};

/// Nothing if there is no legal move. It blocks, as `choose_move` does.
std::optional<ComputerTurn> take_turn(const Match& match, const std::atomic<bool>& stop);

}  // namespace parlor::chess
