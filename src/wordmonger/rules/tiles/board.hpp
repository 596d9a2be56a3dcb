#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wordmonger/lexicon/lexicon.hpp"
#include "wordmonger/rules/tiles/tile.hpp"

namespace parlor::wordmonger {

/// The tiles in play, and the gems beneath them. A `Cell` argument must be on the board unless stated.
class Board {
public:
    Board() {
        multipliers_.fill(1);
        egg_rows_.fill(no_egg);
    }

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

    /// A journey's board may have another shape than the square. Nothing ever stands on a closed cell, and
    /// tiles fall through it.
    bool is_closed(Cell cell) const { return (closed_ >> static_cast<unsigned>(cell.index()) & 1U) != 0; }
    void close(Cell cell) { closed_ |= std::uint64_t{1} << static_cast<unsigned>(cell.index()); }

    /// A journey's egg fills a cell and falls as a tile does, but cannot be slid. A column has one at most.
    bool has_egg(Cell cell) const { return egg_rows_[cell.column] == cell.row; }
    void put_egg(Cell cell) { egg_rows_[cell.column] = static_cast<std::int8_t>(cell.row); }
    void remove_egg(int column) { egg_rows_[column] = no_egg; }
    /// From left to right.
    std::vector<Cell> eggs() const;

    /// Whether a tile could stand there, once any other has made way.
    bool takes_tiles(Cell cell) const { return !is_closed(cell) && !has_egg(cell); }

    int tile_count() const;
    LetterCounts letters() const;
    std::optional<Cell> find(TileId id) const;

    /// Where the tiles in `condition` lie, in reading order.
    std::vector<Cell> cells_with(Condition condition) const;

    /// The letters on `cells`, which must all hold tiles.
    std::string spell(std::span<const Cell> cells) const;

    bool operator==(const Board&) const = default;

private:
    static constexpr std::int8_t no_egg = -1;

    std::array<std::optional<Tile>, cell_count> tiles_;
    std::array<int, cell_count> multipliers_{};
    /// A bit for each cell, in reading order.
    std::uint64_t closed_ = 0;
    std::array<std::int8_t, board_size> egg_rows_{};
};

}  // namespace parlor::wordmonger
