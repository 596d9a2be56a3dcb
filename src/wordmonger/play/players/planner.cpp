#include "wordmonger/play/players/planner.hpp"

#include <array>
#include <bitset>
#include <cstddef>

#include "wordmonger/rules/tiles/slide.hpp"

namespace parlor::wordmonger {
namespace {

using Movable = std::bitset<cell_count>;

/// The fewest slides that bring `letter` to `target`, by a breadth-first search outwards from there.
std::optional<std::vector<SlideTile>> route_letter(const Board& board, const Movable& movable, char letter,
                                                   Cell target) {
    std::array<std::optional<Cell>, cell_count> next_stop;
    next_stop[target.index()] = target;
    std::vector<Cell> queue{target};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Cell stop = queue[head];
        if (board[stop]->letter == letter) {
            std::vector<SlideTile> route;
            for (Cell at = stop; at != target; at = route.back().to) {
                route.push_back({at, *next_stop[at.index()]});
            }
            return route;
        }
        for (const Cell direction : directions) {
            for (Cell at = stop + direction; at.on_board() && movable[at.index()]; at = at + direction) {
                if (!next_stop[at.index()]) {
                    next_stop[at.index()] = stop;
                    queue.push_back(at);
                }
            }
        }
    }
    return std::nullopt;
}

bool is_in_place(const Board& board, const Goal& goal, int place) {
    return board.has_tile(goal.cell(place)) && board[goal.cell(place)]->letter == goal.word[place];
}

Movable movable_tiles(const Board& board, const Goal& goal) {
    Movable movable;
    for (const Cell cell : all_cells) {
        movable[cell.index()] =
            board.has_tile(cell, Condition::Plain) || board.has_tile(cell, Condition::Bomb);
    }
    for (int place = 0; place < std::ssize(goal.word); ++place) {
        if (is_in_place(board, goal, place)) {
            movable.reset(goal.cell(place).index());
        }
    }
    return movable;
}

}  // namespace

std::optional<std::vector<SlideTile>> plan_word(Board board, const Goal& goal) {
    std::vector<SlideTile> slides;
    for (int place = 0; place < std::ssize(goal.word); ++place) {
        if (is_in_place(board, goal, place)) {
            continue;
        }
        const Cell target = goal.cell(place);
        const Movable movable = movable_tiles(board, goal);
        const auto route = target.on_board() && movable[target.index()]
                               ? route_letter(board, movable, goal.word[place], target)
                               : std::nullopt;
        if (!route) {
            return std::nullopt;
        }
        for (const SlideTile slide : *route) {
            move_tiles(board, plan_slide(board, slide.from, slide.to).value());
            slides.push_back(slide);
        }
    }
    return slides;
}

}  // namespace parlor::wordmonger
