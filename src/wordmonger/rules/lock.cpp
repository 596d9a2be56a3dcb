#include "wordmonger/rules/lock.hpp"

#include <utility>

namespace parlor::wordmonger {
namespace {

/// Locks stay open for the whole of Rush.
void lock_random_tile(Outcome& now, LockCause cause) {
    State& state = now.state;
    const std::vector<Cell> cells = state.board.cells_with(Condition::Plain);
    if (cells.empty() || state.rush_ticks_left ||
        std::ssize(state.board.cells_with(Condition::Locked)) >= state.tuning().most_locks) {
        return;
    }
    const Cell cell = state.rolls.pick(cells);
    state.board[cell]->condition = Condition::Locked;
    state.board_changed = true;
    now.events.emplace_back(TileLocked{{*state.board[cell], cell}, cause});
}

}  // namespace

void roll_for_lock(Outcome& now, const ScoredWord& played) {
    if (std::ssize(played.word) == shortest_word &&
        now.state.rolls.chance(now.state.tuning().lock_percent, 100)) {
        lock_random_tile(now, LockCause::ShortWord);
    }
}

void count_refusal(Outcome& now) {
    if (++now.state.refusal_streak >= now.state.tuning().lock_refusals) {
        now.state.refusal_streak = 0;
        lock_random_tile(now, LockCause::Refusals);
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
