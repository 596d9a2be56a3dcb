#pragma once

// The rules' ticks in the units that the player sees.

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>

#include "text/translator.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

inline constexpr std::chrono::milliseconds tick_time{1000 / ticks_per_second};

inline std::string clock_of(int ticks) {
    return text::clock_text(std::chrono::seconds(ticks / ticks_per_second));
}

/// A countdown reads 1 until it is over.
constexpr int seconds_to_go(int ticks) {
    return (ticks + ticks_per_second - 1) / ticks_per_second;
}

constexpr int fuse_seconds(const Tile& bomb) {
    return seconds_to_go(fuse_ticks - bomb.burnt_ticks);
}

constexpr bool is_about_to_explode(const Tile& tile) {
    return tile.burnt_ticks >= bomb_warning_ticks;
}

/// 0 outside Rush.
inline int rush_seconds(const State& state) {
    return seconds_to_go(state.rush_ticks_left.value_or(0));
}

/// Until the bonus word leaves, or until the next one comes.
inline int bonus_seconds(const State& state) {
    const Tuning& tuning = state.tuning();
    const int span = state.bonus.word.empty() ? tuning.bonus_wait_ticks : tuning.bonus_life_ticks;
    return std::max(0, seconds_to_go(span - state.bonus.ticks));
}

inline std::optional<Tile> most_burnt_bomb(const Board& board) {
    std::optional<Tile> worst;
    for (const Cell cell : all_cells) {
        const std::optional<Tile>& tile = board[cell];
        if (tile && tile->condition == Condition::Bomb &&
            (!worst || tile->burnt_ticks > worst->burnt_ticks)) {
            worst = tile;
        }
    }
    return worst;
}

}  // namespace parlor::wordmonger
