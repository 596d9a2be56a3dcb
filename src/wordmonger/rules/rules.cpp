#include "wordmonger/rules/rules.hpp"

#include <array>

namespace parlor::wordmonger {
namespace {

/// Released in 0.1.0.
constexpr Tuning first_tuning{
    .gem_multipliers = {2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4},
    .bonus_wait_ticks = 45 * ticks_per_second,
    .first_bonus_wait_ticks = 45 * ticks_per_second,
    .bonus_life_ticks = 90 * ticks_per_second,
    .bonus_reach_tenths = 5,
    .bonus_spread_tenths = 4,
    .word_power_span_words = 8,
    .speed_power_span_seconds = 30,
    .bomb_base_percent = 20,
    .bomb_percent_per_level = 5,
    .bomb_most_percent = 75,
    .bomb_timer_first_level = 2,
    .bomb_timer_first_ticks = 120 * ticks_per_second,
    .bomb_timer_sooner_percent = 25,
    .bomb_timer_shortest_ticks = 1 * ticks_per_second,
    .lock_percent = 35,
    .lock_refusals = 3,
    .most_locks = 6,
    // Together, about one bird a minute.
    .bird_rest_ticks = 39 * ticks_per_second,
    .bird_mean_wait_seconds = 15,
    .bird_crossing_ticks = 6 * ticks_per_second,
};

constexpr Tuning second_tuning = [] {
    Tuning tuning = first_tuning;
    tuning.first_bonus_wait_ticks = 5 * ticks_per_second;
    tuning.brisk_level = 4;
    tuning.may_end_rush = true;
    tuning.may_undo = true;
    tuning.tutorial_refills = true;
    return tuning;
}();

/// Oldest first.
constexpr std::array all_rules{Rules{1, first_tuning}, Rules{2, second_tuning}};

}  // namespace

const Rules& latest_rules() {
    return all_rules.back();
}

const Rules* find_rules(int version) {
    for (const Rules& rules : all_rules) {
        if (rules.version == version) {
            return &rules;
        }
    }
    return nullptr;
}

}  // namespace parlor::wordmonger
