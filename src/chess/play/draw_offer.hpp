#pragma once

#include <atomic>
#include <optional>

#include "chess/play/match.hpp"

namespace parlor::chess {

/// The computer hears no offer until this many moves have been played.
inline constexpr int moves_before_draw_offers = 30;

bool hears_draw_offers(const Match& match);

/// The search that the computer's answer rests on. It blocks, as `choose_move` does.
std::optional<SearchResult> weigh_draw_offer(const Match& match, const std::atomic<bool>& stop);

/// Whether the computer agrees, given the `score` that `weigh_draw_offer` found.
bool accepts_draw(const Match& match, const Score& score);

}  // namespace parlor::chess
