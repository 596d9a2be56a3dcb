#include "wordmonger/rules/lock.hpp"

#include <utility>

namespace parlor::wordmonger {

void open_locks(Outcome& now) {
    Board& board = now.state.board;
    LocksOpened opened;
    for (const Cell cell : board.cells_with(Condition::Locked)) {
        board[cell]->condition = Condition::Plain;
        opened.tiles.push_back({*board[cell], cell});
    }
    if (!opened.tiles.empty()) {
        now.events.emplace_back(std::move(opened));
    }
}

}  // namespace parlor::wordmonger
