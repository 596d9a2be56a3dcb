#include "wordmonger/rules/tiles/gravity.hpp"

#include <array>
#include <utility>

namespace parlor::wordmonger {
namespace {

std::vector<TileMove> draw_from_reserve(State& state) {
    std::vector<TileMove> moves;
    std::array<int, board_size> stacked{};
    for (int row = board_size - 1; row >= 0; --row) {
        for (int column = 0; column < board_size && moves.size() < state.reserve.size(); ++column) {
            const Cell cell{column, row};
            if (!state.board.has_tile(cell) && state.board.takes_tiles(cell)) {
                const Tile tile{state.next_tile_id++, state.reserve[moves.size()]};
                state.board[cell] = tile;
                moves.push_back({tile, {column, --stacked[column]}, cell});
            }
        }
    }
    state.reserve.erase(0, moves.size());
    return moves;
}

/// Tells `fall` of each tile or egg that has a gap beneath it, and of where it will land.
void for_each_fall(const Board& board, const auto& fall) {
    for (int column = 0; column < board_size; ++column) {
        Cell landing{column, board_size - 1};
        for (Cell cell = landing; cell.row >= 0; --cell.row) {
            if (!board.has_tile(cell) && !board.has_egg(cell)) {
                continue;
            }
            while (board.is_closed(landing)) {
                --landing.row;
            }
            if (landing != cell) {
                fall(cell, landing);
            }
            --landing.row;
        }
    }
}

void let_fall(Outcome& now) {
    Board& board = now.state.board;
    const Board before = board;
    for_each_fall(before, [&](Cell from, Cell to) {
        if (before.has_egg(from)) {
            board.put_egg(to);
        }
    });
    if (auto falls = plan_fall(before); !falls.empty()) {
        move_tiles(board, falls);
        now.events.emplace_back(TilesFell{std::move(falls)});
    }
}

/// Returns whether any egg had reached the bottom row.
bool gather_eggs(Outcome& now) {
    bool gathered = false;
    for (const Cell egg : now.state.board.eggs()) {
        if (egg.row == board_size - 1) {
            now.state.board.remove_egg(egg.column);
            now.events.emplace_back(EggGathered{egg});
            gathered = true;
        }
    }
    return gathered;
}

}  // namespace

std::vector<TileMove> plan_fall(const Board& board) {
    std::vector<TileMove> moves;
    for_each_fall(board, [&](Cell from, Cell to) {
        if (board[from]) {
            moves.push_back({*board[from], from, to});
        }
    });
    return moves;
}

void settle(Outcome& now) {
    let_fall(now);
    if (gather_eggs(now)) {
        let_fall(now);
    }
    if (auto dealt = draw_from_reserve(now.state); !dealt.empty()) {
        now.events.emplace_back(TilesDealt{std::move(dealt)});
    }
    now.state.board_changed = true;
}

}  // namespace parlor::wordmonger
