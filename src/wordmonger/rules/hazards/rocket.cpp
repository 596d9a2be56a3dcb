#include "wordmonger/rules/hazards/rocket.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace parlor::wordmonger {
namespace {

void fire_rocket(Outcome& now) {
    State& state = now.state;
    Board& board = state.board;
    std::vector<Cell> cells;
    std::ranges::copy_if(all_cells, std::back_inserter(cells), [&](Cell cell) {
        return board.has_tile(cell) && !board.has_tile(cell, Condition::Locked);
    });
    if (cells.size() < 2) {
        return;
    }
    state.rolls.shuffle(cells);
    RocketFired fired{{{*board[cells[0]], cells[0], cells[1]}, {*board[cells[1]], cells[1], cells[0]}}};
    move_tiles(board, fired.moves);
    state.board_changed = true;
    state.slides_since_rocket = 0;
    now.events.emplace_back(std::move(fired));
}

}  // namespace

void roll_for_rocket(Outcome& now) {
    if (now.state.slides_since_rocket < rocket_free_slides) {
        ++now.state.slides_since_rocket;
    } else if (now.state.rolls.chance(rocket_percent, 100)) {
        fire_rocket(now);
    }
}

}  // namespace parlor::wordmonger
