#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "wordmonger/rules/journey/plan.hpp"
#include "wordmonger/rules/state.hpp"

// How a board of the journey stands.
namespace parlor::wordmonger {

/// What a won board pays for each slide that is left, unless its goal is a score.
inline constexpr int spare_slide_points = 10;
/// No word is so short, so a board is clear with this many tiles left.
inline constexpr int clear_at_tiles = shortest_word - 1;
/// The archer wins by locking this many tiles at once.
inline constexpr int losing_locks = 8;

/// What a journey pays on top for a word of so many letters.
constexpr int length_bonus(int letters) {
    constexpr std::array<int, longest_word + 1> by_length{0, 0, 0, 0, 0, 10, 25, 50};
    return by_length.at(static_cast<std::size_t>(letters));
}

/// Nothing unless the run is an untimed board of the journey.
std::optional<int> slides_left(const State& state);

/// Whether the run has a clock.
bool is_timed(const State& state);

// The rest are only for a run that is `on_journey`.

const BoardPlan& plan_of(const State& state);

std::vector<std::string_view> themed_words(const State& state);

/// The word's bit in `State::themed_words_played` if the goal still asks for it, and otherwise 0.
int wanted_word_bit(const State& state, std::string_view word);

/// In points, words, eggs, tiles, locks, bombs or seconds.
struct GoalProgress {
    int done = 0;
    int needed = 0;
};

GoalProgress goal_progress(const State& state);

bool goal_is_met(const State& state);

/// What the board would earn if it ended now: none without the goal.
int stars_of(const State& state);

}  // namespace parlor::wordmonger
