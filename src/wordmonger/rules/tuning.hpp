#pragma once

#include <array>

#include "wordmonger/rules/constants.hpp"

// The numbers that set the balance. The state holds time elapsed, never a deadline made from one of
// these, so a saved run stays valid when they change.

namespace parlor::wordmonger::tuning {

inline constexpr std::array<int, gems_per_level> gem_multipliers{2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4};

inline constexpr int bonus_wait_ticks = 45 * ticks_per_second;
inline constexpr int bonus_life_ticks = 90 * ticks_per_second;
/// The bonus word's quality is aimed this far above the player's word power...
inline constexpr int bonus_reach_tenths = 5;
/// ...and any word this close to that aim is as good as another.
inline constexpr int bonus_spread_tenths = 4;

/// The spans of the two moving averages.
inline constexpr int word_power_span_words = 8;
inline constexpr int speed_power_span_seconds = 30;

/// The chance that a word whose quality rounds to 1 lights a bomb.
inline constexpr int bomb_base_percent = 20;
inline constexpr int bomb_percent_per_level = 5;
inline constexpr int bomb_most_percent = 75;

inline constexpr int bomb_timer_first_level = 2;
inline constexpr int bomb_timer_first_ticks = 120 * ticks_per_second;
inline constexpr int bomb_timer_sooner_percent = 25;
inline constexpr int bomb_timer_shortest_ticks = 1 * ticks_per_second;

/// The chance that a three-letter word locks a tile.
inline constexpr int lock_percent = 35;
/// This many refused words in a row lock a tile.
inline constexpr int lock_refusals = 3;
inline constexpr int most_locks = 6;

/// The bird stays away this long, and then comes after a random wait with this mean. With the crossing,
/// that makes about one bird a minute.
inline constexpr int bird_rest_ticks = 39 * ticks_per_second;
inline constexpr int bird_mean_wait_seconds = 15;
inline constexpr int bird_crossing_ticks = 6 * ticks_per_second;

}  // namespace parlor::wordmonger::tuning
