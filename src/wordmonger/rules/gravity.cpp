#include "wordmonger/rules/gravity.hpp"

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
            if (!state.board.has_tile(cell)) {
                const Tile tile{state.next_tile_id++, state.reserve[moves.size()]};
                state.board[cell] = tile;
                moves.push_back({tile, {column, --stacked[column]}, cell});
            }
        }
    }
    state.reserve.erase(0, moves.size());
    return moves;
}

}  // namespace

std::vector<TileMove> plan_fall(const Board& board) {
    std::vector<TileMove> moves;
    for (int column = 0; column < board_size; ++column) {
        int gaps = 0;
        for (int row = board_size - 1; row >= 0; --row) {
            const Cell cell{column, row};
            if (!board.has_tile(cell)) {
                ++gaps;
            } else if (gaps > 0) {
                moves.push_back({*board[cell], cell, {column, row + gaps}});
            }
        }
    }
    return moves;
}

void settle(Outcome& now) {
    if (auto falls = plan_fall(now.state.board); !falls.empty()) {
        move_tiles(now.state.board, falls);
        now.events.emplace_back(TilesFell{std::move(falls)});
    }
    if (auto dealt = draw_from_reserve(now.state); !dealt.empty()) {
        now.events.emplace_back(TilesDealt{std::move(dealt)});
    }
    now.state.board_changed = true;
}

}  // namespace parlor::wordmonger
