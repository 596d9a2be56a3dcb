#include "wordmonger/rules/hazards/crack.hpp"

#include "wordmonger/rules/tiles/gravity.hpp"

namespace parlor::wordmonger {
namespace {

void break_tile(Outcome& now, Cell cell, BreakCause cause) {
    now.events.emplace_back(TileBroke{{*now.state.board[cell], cell}, cause});
    now.state.board[cell].reset();
    now.state.count(&Figures::tiles_broken);
}

}  // namespace

void hit_with_egg(Outcome& now, Cell cell) {
    Board& board = now.state.board;
    if (board.has_tile(cell, Condition::Cracked)) {
        break_tile(now, cell, BreakCause::SecondEgg);
        settle(now);
    } else {
        board[cell]->condition = Condition::Cracked;
        now.events.emplace_back(TileCracked{{*board[cell], cell}});
    }
}

void break_slid_tiles(Outcome& now, std::span<const TileMove> moves) {
    for (const TileMove& move : moves) {
        if (move.tile.condition == Condition::Cracked) {
            break_tile(now, move.to, BreakCause::Slid);
        }
    }
}

}  // namespace parlor::wordmonger
