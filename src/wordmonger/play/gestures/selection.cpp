#include "wordmonger/play/gestures/selection.hpp"

#include <algorithm>
#include <string>

namespace parlor::wordmonger {

Selection::Selection(const Board& board, Cell from, Cell to) {
    for (const Cell cell : line_between(from, to)) {
        if (!board.has_tile(cell)) {
            break;
        }
        cells_.push_back(cell);
        tiles_.push_back(board[cell]->id);
    }
}

bool Selection::can_end_at(Cell cell) const {
    if (empty()) {
        return false;
    }
    const std::vector<Cell> line = line_between(first(), cell);
    const auto shared = std::min(line.size(), cells_.size());
    return !line.empty() && line.size() <= cells_.size() + 1 && line[shared - 1] == cells_[shared - 1];
}

bool Selection::matches(const Board& board) const {
    return std::ranges::equal(cells_, tiles_,
                              [&](Cell cell, TileId id) { return board[cell] && board[cell]->id == id; });
}

bool Selection::leads_to_longer_word(const Board& board, const Lexicon& lexicon) const {
    const Cell direction = cells_[1] - cells_[0];
    std::string word = board.spell(cells_);
    for (Cell next = last() + direction; board.has_tile(next); next = next + direction) {
        word += board[next]->letter;
        if (lexicon.find(word)) {
            return true;
        }
    }
    return false;
}

}  // namespace parlor::wordmonger
