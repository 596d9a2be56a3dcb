#include "wordmonger/rules/tiles/slide.hpp"

#include <algorithm>
#include <cstddef>

namespace parlor::wordmonger {

Result<std::vector<TileMove>, SlideRefusal> plan_slide(const Board& board, Cell from, Cell to) {
    const std::vector<Cell> line = line_between(from, to);
    if (line.empty()) {
        return refuse(SlideRefusal::NotInLine);
    }
    if (from == to || !board.has_tile(from)) {
        return refuse(SlideRefusal::NothingToMove);
    }
    if (std::ranges::any_of(line, [&](Cell cell) { return board.has_tile(cell, Condition::Locked); })) {
        return refuse(SlideRefusal::Locked);
    }
    if (!std::ranges::all_of(line, [&](Cell cell) { return board.takes_tiles(cell); })) {
        return refuse(SlideRefusal::Obstructed);
    }
    std::vector<TileMove> moves{{*board[from], from, to}};
    for (std::size_t place = 1; place < line.size(); ++place) {
        if (const auto& passed = board[line[place]]) {
            moves.push_back({*passed, line[place], line[place - 1]});
        }
    }
    return moves;
}

void move_tiles(Board& board, const std::vector<TileMove>& moves) {
    for (const TileMove& move : moves) {
        board[move.from].reset();
    }
    for (const TileMove& move : moves) {
        board[move.to] = move.tile;
    }
}

}  // namespace parlor::wordmonger
