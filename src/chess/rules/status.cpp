#include "chess/rules/status.hpp"

#include <algorithm>
#include <array>

namespace parlor::chess {

std::string_view name(Status status) {
    constexpr std::array<std::string_view, 6> names{"ongoing",      "checkmate", "stalemate",
                                                    "insufficient", "fifty",     "threefold"};
    return names[static_cast<int>(status)];
}

bool is_insufficient_material(const Board& board) {
    if ((board.pieces(PieceType::Pawn) | board.straight_sliders()) != 0) {
        return false;
    }
    const Bitboard knights = board.pieces(PieceType::Knight);
    const Bitboard bishops = board.pieces(PieceType::Bishop);
    if (knights != 0) {
        return !has_several(knights | bishops);
    }
    return (bishops & dark_squares) == 0 || (bishops & ~dark_squares) == 0;
}

int count_repetitions(const Position& position, std::span<const Key> history) {
    const int reversible = std::min(position.halfmove_clock(), static_cast<int>(history.size()));
    int repetitions = 0;
    for (int plies_ago = 4; plies_ago <= reversible; plies_ago += 2) {
        repetitions += history[history.size() - plies_ago] == position.key() ? 1 : 0;
    }
    return repetitions;
}

Status status(const Position& position, std::span<const Key> history) {
    if (!position.has_legal_move()) {
        return position.in_check() ? Status::Checkmate : Status::Stalemate;
    }
    if (is_insufficient_material(position.board())) {
        return Status::InsufficientMaterial;
    }
    if (position.halfmove_clock() >= fifty_move_plies) {
        return Status::FiftyMoves;
    }
    return count_repetitions(position, history) >= 2 ? Status::Threefold : Status::Ongoing;
}

}  // namespace parlor::chess
