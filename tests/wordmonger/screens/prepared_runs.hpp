#pragma once

// Runs for a test to resume.

#include "wordmonger/rules/scene.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::wordmonger {

/// The first level's gems and reserve under a known board.
inline State dealt_state(const Rows& rows) {
    State state = start_run(1).state;
    const State placed = state_with(rows);
    for (const Cell cell : all_cells) {
        state.board[cell] = placed.board[cell];
    }
    if (state.board.tile_count() < cell_count) {
        state.reserve.clear();
    }
    return state;
}

/// The fourth row holds "art", and one swap and one slide turn it into "quartze".
inline State almost_quartz() {
    return dealt_state({"teonsia", "ligdrem", "awenotc", "uqzarte", "nosilab", "ehivudr", "ypetogn"});
}

inline State with_bomb(State state, Cell cell, int burnt_ticks = 0) {
    Tile& bomb = state.board[cell].value();
    bomb.condition = Condition::Bomb;
    bomb.burnt_ticks = burnt_ticks;
    return state;
}

/// A run with one tick left on a fuse.
inline State doomed_run(int points) {
    State state = with_bomb(almost_quartz(), {4, 5}, fuse_ticks - 1);
    state.run.points = points;
    state.run.best = state.run.longest = {"quartz", 96};
    return state;
}

/// "zebra" is all that is left, in a level old enough for Rush.
inline State last_word_of_a_level() {
    State state = dealt_state({"zebra"});
    state.run.ticks = state.this_level.ticks = seconds(20);
    return state;
}

/// The stored entry from which `state` is resumed.
inline std::pair<storage::Key, std::string> autosave_of(const State& state) {
    return {mode_key(run_collection, state.mode), encode(state)};
}

}  // namespace parlor::wordmonger
