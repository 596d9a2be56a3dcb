#pragma once

#include <array>
#include <vector>

#include "wordmonger/rules/constants.hpp"

namespace parlor::wordmonger {

/// A place on the board, or an offset between two. Column 0 is on the left and row 0 at the top.
struct Cell {
    int column = 0;
    int row = 0;

    constexpr bool on_board() const {
        return column >= 0 && column < board_size && row >= 0 && row < board_size;
    }

    /// The position in reading order. The cell must be on the board.
    constexpr int index() const { return row * board_size + column; }

    constexpr Cell operator+(Cell offset) const { return {column + offset.column, row + offset.row}; }
    constexpr Cell operator-(Cell other) const { return {column - other.column, row - other.row}; }
    constexpr Cell operator*(int times) const { return {column * times, row * times}; }
    bool operator==(const Cell&) const = default;
};

/// Every cell, in reading order.
inline constexpr std::array<Cell, cell_count> all_cells = [] {
    std::array<Cell, cell_count> cells;
    for (int index = 0; index < cell_count; ++index) {
        cells[index] = {index % board_size, index / board_size};
    }
    return cells;
}();

/// The offsets to a cell's four neighbours.
inline constexpr std::array<Cell, 4> directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// The cells from `from` to `to`, both included. Empty unless both are on the board and share a row or
/// a column.
std::vector<Cell> line_between(Cell from, Cell to);

}  // namespace parlor::wordmonger
