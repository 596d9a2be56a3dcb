#include "wordmonger/rules/hazards/lock.hpp"

#include <utility>

namespace parlor::wordmonger {
namespace {

/// Locks stay open for the whole of Rush.
void lock_if_allowed(Outcome& now, LockCause cause) {
    const State& state = now.state;
    if (!state.rush_ticks_left &&
        std::ssize(state.board.cells_with(Condition::Locked)) < state.tuning().most_locks) {
        lock_random_tile(now, cause);
    }
}

}  // namespace

void lock_random_tile(Outcome& now, LockCause cause) {
    State& state = now.state;
    if (const std::vector<Cell> cells = state.board.cells_with(Condition::Plain); !cells.empty()) {
        const Cell cell = state.rolls.pick(cells);
        state.board[cell]->condition = Condition::Locked;
        state.board_changed = true;
        now.events.emplace_back(TileLocked{{*state.board[cell], cell}, cause});
    }
}

void roll_for_lock(Outcome& now, const ScoredWord& played) {
    if (std::ssize(played.word) == shortest_word &&
        now.state.rolls.chance(now.state.tuning().lock_percent, 100)) {
        lock_if_allowed(now, LockCause::ShortWord);
    }
}

void count_refusal(Outcome& now) {
    if (++now.state.refusal_streak >= now.state.tuning().lock_refusals) {
        now.state.refusal_streak = 0;
        lock_if_allowed(now, LockCause::Refusals);
    }
}

void open_locks(Outcome& now) {
    Board& board = now.state.board;
    LocksOpened opened;
    for (const Cell cell : board.cells_with(Condition::Locked)) {
        board[cell]->condition = Condition::Plain;
        opened.tiles.push_back({*board[cell], cell});
    }
    if (!opened.tiles.empty()) {
        now.events.emplace_back(std::move(opened));
    }
}

}  // namespace parlor::wordmonger
