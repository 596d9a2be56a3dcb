#include "wordmonger/rules/tiles/board.hpp"

#include <algorithm>
#include <iterator>

namespace parlor::wordmonger {

int Board::tile_count() const {
    return static_cast<int>(std::ranges::count_if(all_cells, [this](Cell cell) { return has_tile(cell); }));
}

std::vector<Cell> Board::eggs() const {
    std::vector<Cell> cells;
    for (int column = 0; column < board_size; ++column) {
        if (egg_rows_[column] != no_egg) {
            cells.push_back({column, egg_rows_[column]});
        }
    }
    return cells;
}

LetterCounts Board::letters() const {
    LetterCounts counts{};
    for (const auto& tile : tiles_) {
        if (tile) {
            ++counts[tile->letter - 'a'];
        }
    }
    return counts;
}

std::optional<Cell> Board::find(TileId id) const {
    for (const Cell cell : all_cells) {
        if (has_tile(cell) && (*this)[cell]->id == id) {
            return cell;
        }
    }
    return std::nullopt;
}

std::vector<Cell> Board::cells_with(Condition condition) const {
    std::vector<Cell> cells;
    std::ranges::copy_if(all_cells, std::back_inserter(cells),
                         [&](Cell cell) { return has_tile(cell, condition); });
    return cells;
}

std::string Board::spell(std::span<const Cell> cells) const {
    std::string word;
    for (const Cell cell : cells) {
        word += (*this)[cell]->letter;
    }
    return word;
}

}  // namespace parlor::wordmonger
