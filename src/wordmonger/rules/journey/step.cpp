#include "wordmonger/rules/journey/step.hpp"

#include <algorithm>
#include <utility>

#include "wordmonger/rules/hazards/bird.hpp"
#include "wordmonger/rules/hazards/bomb.hpp"
#include "wordmonger/rules/hazards/lock.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/level.hpp"

namespace parlor::wordmonger {
namespace {

/// While no bomb burns, the next is no longer in coming.
constexpr int longest_lull_ticks = 7 * ticks_per_second;

void run_bombs(Outcome& now, const Lexicon& lexicon) {
    State& state = now.state;
    if (std::exchange(state.board_changed, false)) {
        fizzle_unanswerable_bombs(now, lexicon);
    }
    burn_fuses(now, lexicon);
    const auto burning = std::ssize(state.board.cells_with(Condition::Bomb));
    const int pace = state.variant.terms->pace_ticks;
    const int wait = burning == 0 ? std::min(pace, longest_lull_ticks) : pace;
    if (!state.over && ++state.bomb_timer_ticks >= wait && burning < most_bombs &&
        burning + state.run.bombs_defused < plan_of(state).count) {
        state.bomb_timer_ticks = 0;
        light_bomb(now, BombCause::Timer, lexicon);
    }
}

void run_archer(Outcome& now) {
    if (now.state.run.ticks % now.state.variant.terms->pace_ticks == 0 && !goal_is_met(now.state)) {
        lock_random_tile(now, LockCause::Archer);
    }
}

}  // namespace

void judge_board(Outcome& now) {
    const State& state = now.state;
    const Aim aim = plan_of(state).aim;
    if (state.over || aim == Aim::Score) {
        return;
    }
    if (goal_is_met(state)) {
        win_board(now);
    } else if (aim == Aim::Archer && std::ssize(state.board.cells_with(Condition::Locked)) >= losing_locks) {
        end_run(now);
    }
}

void win_board(Outcome& now) {
    State& state = now.state;
    const int award =
        plan_of(state).aim == Aim::Score ? 0 : spare_slide_points * slides_left(state).value_or(0);
    state.count(&Figures::points, award);
    dismiss_bird(now);
    now.events.emplace_back(GoalReached{award});
    end_run(now);
}

void tick_board(Outcome& now, const Lexicon& lexicon) {
    const BoardPlan& plan = plan_of(now.state);
    if (!is_timed(plan.aim)) {
        return;
    }
    if (plan.chicken) {
        tick_bird(now);
    }
    if (plan.aim == Aim::Bombs) {
        run_bombs(now, lexicon);
    } else {
        run_archer(now);
    }
    judge_board(now);
}

}  // namespace parlor::wordmonger
