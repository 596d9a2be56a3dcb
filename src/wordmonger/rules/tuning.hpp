#pragma once

#include <array>

#include "wordmonger/rules/constants.hpp"

namespace parlor::wordmonger {

/// The numbers that set the balance. Each version of the rules has its own, in rules.cpp.
struct Tuning {
    std::array<int, gems_per_level> gem_multipliers;

    int bonus_wait_ticks;
    /// The wait for a run's first bonus word.
    int first_bonus_wait_ticks;
    int bonus_life_ticks;
    /// The bonus word's quality is aimed this far above the player's word power.
    int bonus_reach_tenths;
    /// Any word this close to that aim is as good as another.
    int bonus_spread_tenths;

    /// The spans of the two moving averages.
    int word_power_span_words;
    int speed_power_span_seconds;

    /// The chance that a word whose quality rounds to 1 lights a bomb.
    int bomb_base_percent;
    int bomb_percent_per_level;
    int bomb_most_percent;

    int bomb_timer_first_level;
    int bomb_timer_first_ticks;
    /// How much shorter the timer is at each later level.
    int bomb_timer_sooner_percent;
    int bomb_timer_shortest_ticks;

    /// The chance that a three-letter word locks a tile.
    int lock_percent;
    /// This many refused words in a row lock a tile.
    int lock_refusals;
    int most_locks;

    /// The bird stays away this long, and then comes after a random wait with this mean.
    int bird_rest_ticks;
    int bird_mean_wait_seconds;
    int bird_crossing_ticks;

    /// Where a brisk start begins.
    int brisk_level = 1;
    bool may_end_rush = false;
    bool may_undo = false;
    /// Whether the tiles that the tutorial uses are made up to the level.
    bool tutorial_refills = false;
};

}  // namespace parlor::wordmonger
