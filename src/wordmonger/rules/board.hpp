#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wordmonger/lexicon/lexicon.hpp"
#include "wordmonger/rules/tile.hpp"

namespace parlor::wordmonger {

/// The tiles in play, and the gems beneath them. A `Cell` argument must be on the board unless stated.
class Board {
public:
    Board() { multipliers_.fill(1); }

    std::optional<Tile>& operator[](Cell cell) { return tiles_[cell.index()]; }
    const std::optional<Tile>& operator[](Cell cell) const { return tiles_[cell.index()]; }

    /// False for an empty cell, and for one off the board.
    bool has_tile(Cell cell) const { return cell.on_board() && (*this)[cell].has_value(); }
    bool has_tile(Cell cell, Condition condition) const {
        return has_tile(cell) && (*this)[cell]->condition == condition;
    }

    /// 1 where there is no gem. A gem stays on its cell when tiles move.
    int multiplier(Cell cell) const { return multipliers_[cell.index()]; }
    void set_multiplier(Cell cell, int multiplier) { multipliers_[cell.index()] = multiplier; }

    int tile_count() const;
    LetterCounts letters() const;
    std::optional<Cell> find(TileId id) const;

    /// Where the tiles in `condition` lie, in reading order.
    std::vector<Cell> cells_with(Condition condition) const;

    /// The letters on `cells`, which must all hold tiles.
    std::string spell(std::span<const Cell> cells) const;

    bool operator==(const Board&) const = default;

private:
    std::array<std::optional<Tile>, cell_count> tiles_;
    std::array<int, cell_count> multipliers_{};
};

}  // namespace parlor::wordmonger
