#include "wordmonger/rules/tiles/cell.hpp"

#include <algorithm>

namespace parlor::wordmonger {

std::vector<Cell> line_between(Cell from, Cell to) {
    if (!from.on_board() || !to.on_board() || (from.column != to.column && from.row != to.row)) {
        return {};
    }
    const Cell direction{std::clamp(to.column - from.column, -1, 1), std::clamp(to.row - from.row, -1, 1)};
    std::vector<Cell> line{from};
    while (line.back() != to) {
        line.push_back(line.back() + direction);
    }
    return line;
}

}  // namespace parlor::wordmonger
