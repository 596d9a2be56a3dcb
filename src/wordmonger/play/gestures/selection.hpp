#pragma once

#include <vector>

#include "wordmonger/rules/tiles/board.hpp"

namespace parlor::wordmonger {

/// A straight, unbroken run of tiles, in the order chosen.
class Selection {
public:
    Selection() = default;

    /// The tiles from `from` towards `to`, as far as the first gap.
    Selection(const Board& board, Cell from, Cell to);

    const std::vector<Cell>& cells() const { return cells_; }
    int size() const { return static_cast<int>(cells_.size()); }
    bool empty() const { return cells_.empty(); }
    Cell first() const { return cells_.front(); }
    Cell last() const { return cells_.back(); }

    /// Whether `cell` is selected already, or is the next along the line.
    bool can_end_at(Cell cell) const;

    /// Whether each cell still holds the tile that was chosen.
    bool matches(const Board& board) const;

    /// Whether the tiles further along the line make a longer word. Needs two tiles or more.
    bool leads_to_longer_word(const Board& board, const Lexicon& lexicon) const;

    bool operator==(const Selection&) const = default;

private:
    std::vector<Cell> cells_;
    std::vector<TileId> tiles_;
};

}  // namespace parlor::wordmonger
