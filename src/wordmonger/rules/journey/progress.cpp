#include "wordmonger/rules/journey/progress.hpp"

#include <algorithm>
#include <bit>

#include "wordmonger/rules/journey/themes.hpp"

namespace parlor::wordmonger {

std::optional<int> slides_left(const State& state) {
    if (!state.on_journey() || is_timed(state)) {
        return std::nullopt;
    }
    return std::max(0, state.variant.terms->slides - state.run.slides);
}

bool is_timed(const State& state) {
    return state.on_journey() ? is_timed(plan_of(state).aim) : !state.is_relaxed();
}

const BoardPlan& plan_of(const State& state) {
    return plan_of(state.variant.terms->board);
}

std::vector<std::string_view> themed_words(const State& state) {
    return themed_words(state.variant.terms->board, state.seed, state.language);
}

int wanted_word_bit(const State& state, std::string_view word) {
    int bit = 1;
    for (const std::string_view themed : themed_words(state)) {
        if (themed == word) {
            return bit & ~state.themed_words_played;
        }
        bit *= 2;
    }
    return 0;
}

GoalProgress goal_progress(const State& state) {
    const BoardPlan& plan = plan_of(state);
    const auto all_but = [&](const std::vector<Cell>& left) {
        return GoalProgress{plan.count - static_cast<int>(left.size()), plan.count};
    };
    switch (plan.aim) {
        case Aim::Score:
            return {state.run.points, state.variant.terms->star_points.front()};
        case Aim::Theme:
            return {std::popcount(static_cast<unsigned>(state.themed_words_played)), plan.count};
        case Aim::Eggs:
            return all_but(state.board.eggs());
        case Aim::Clear: {
            const int dealt = static_cast<int>(std::ranges::count(cells_of(plan.shape), '#')) + plan.count;
            return {dealt - state.tiles_left(), dealt - clear_at_tiles};
        }
        case Aim::Locks:
            return all_but(state.board.cells_with(Condition::Locked));
        case Aim::Bombs:
            return {state.run.bombs_defused, plan.count};
        case Aim::Archer:
            break;
    }
    return {state.run.ticks / ticks_per_second, plan.count};
}

bool goal_is_met(const State& state) {
    const auto [done, needed] = goal_progress(state);
    return done >= needed;
}

int stars_of(const State& state) {
    const auto is_reached = [&](int points) { return state.run.points >= points; };
    return goal_is_met(state)
               ? static_cast<int>(std::ranges::count_if(state.variant.terms->star_points, is_reached))
               : 0;
}

}  // namespace parlor::wordmonger
