#include "wordmonger/rules/hazards/bird.hpp"

#include <algorithm>
#include <vector>

#include "wordmonger/rules/hazards/crack.hpp"

namespace parlor::wordmonger {
namespace {

constexpr int cell_thousandths = 1000;

/// The tiles below the top row that an egg may hit: never a bomb or a lock.
std::vector<Cell> egg_targets(const Board& board, int column) {
    std::vector<Cell> cells = line_between({column, 1}, {column, board_size - 1});
    std::erase_if(cells, [&](Cell cell) {
        return !board.has_tile(cell, Condition::Plain) && !board.has_tile(cell, Condition::Cracked);
    });
    return cells;
}

void bring_bird(Outcome& now) {
    State& state = now.state;
    std::vector<int> columns;
    for (int column = 0; column < board_size; ++column) {
        if (!egg_targets(state.board, column).empty()) {
            columns.push_back(column);
        }
    }
    state.bird = Bird{};
    state.bird_away_ticks = 0;
    if (state.rolls.chance(egg_times, egg_out_of) && !columns.empty()) {
        state.bird->egg_column = state.rolls.pick(columns);
    }
    now.events.emplace_back(BirdArrived{});
}

void await_bird(Outcome& now) {
    const Tuning& tuning = now.state.tuning();
    const int away = ++now.state.bird_away_ticks;
    if (away > tuning.bird_rest_ticks && away % ticks_per_second == 0 &&
        now.state.rolls.chance(1, tuning.bird_mean_wait_seconds)) {
        bring_bird(now);
    }
}

void lay_egg(Outcome& now, int column) {
    State& state = now.state;
    if (const std::vector<Cell> targets = egg_targets(state.board, column); !targets.empty()) {
        const Cell cell = state.rolls.pick(targets);
        now.events.emplace_back(EggLaid{column, {*state.board[cell], cell}});
        hit_with_egg(now, cell);
    }
}

void scare_bird(Outcome& now) {
    now.events.emplace_back(BirdScared{bird_cell(*now.state.bird, now.state.tuning())});
    now.state.bird.reset();
}

}  // namespace

int bird_position_thousandths(const Bird& bird, const Tuning& tuning) {
    return std::min(bird.ticks, tuning.bird_crossing_ticks) * board_size * cell_thousandths /
           tuning.bird_crossing_ticks;
}

Cell bird_cell(const Bird& bird, const Tuning& tuning) {
    return {std::min(bird_position_thousandths(bird, tuning) / cell_thousandths, board_size - 1), 0};
}

void tick_bird(Outcome& now) {
    if (!now.state.bird) {
        await_bird(now);
        return;
    }
    const Tuning& tuning = now.state.tuning();
    Bird& bird = *now.state.bird;
    ++bird.ticks;
    if (const auto column = bird.egg_column;
        column &&
        bird_position_thousandths(bird, tuning) >= *column * cell_thousandths + cell_thousandths / 2) {
        bird.egg_column.reset();
        lay_egg(now, *column);
    }
    if (bird.ticks >= tuning.bird_crossing_ticks) {
        dismiss_bird(now);
    }
}

void scare_bird_by_slide(Outcome& now, std::span<const Cell> line) {
    if (now.state.bird &&
        std::ranges::find(line, bird_cell(*now.state.bird, now.state.tuning())) != line.end()) {
        scare_bird(now);
    }
}

void scare_bird_by_word(Outcome& now, std::span<const PlacedTile> played) {
    const std::optional<Bird>& bird = now.state.bird;
    if (bird && std::ranges::any_of(played, [&](const PlacedTile& tile) {
            return tile.cell.column == bird_cell(*bird, now.state.tuning()).column;
        })) {
        scare_bird(now);
    }
}

void dismiss_bird(Outcome& now) {
    if (now.state.bird) {
        now.state.bird.reset();
        now.events.emplace_back(BirdLeft{});
    }
}

}  // namespace parlor::wordmonger
