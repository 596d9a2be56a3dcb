#include "chess/play/roster.hpp"

#include <algorithm>
#include <array>

namespace parlor::chess {
namespace {

TrackedPiece& standing_on(Roster& roster, Square square) {
    return *std::ranges::find_if(
        roster, [&](const TrackedPiece& tracked) { return !tracked.captured && tracked.square == square; });
}

void follow(Roster& roster, const Position& before, Move move) {
    if (move == null_move) {
        return;
    }
    TrackedPiece& mover = standing_on(roster, move.from());
    if (move.is_castling()) {
        standing_on(roster, move.to()).square = move.rook_destination();
    } else if (before.captured_by(move)) {
        standing_on(roster, move.capture_square()).captured = true;
    }
    mover.square = move.destination();
    mover.piece.type = move.promotion().value_or(mover.piece.type);
}

}  // namespace

Roster track_pieces(const Game& game) {
    Roster roster;
    for (const Square square : SquaresOf(game.start().board().occupied())) {
        roster.push_back({*game.start().piece_at(square), square});
    }
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
        follow(roster, game.positions()[ply], game.moves()[ply]);
    }
    return roster;
}

int white_lead_in_pawns(const Board& board) {
    constexpr std::array worth_in_pawns{1, 3, 3, 5, 9, 0};
    int lead = 0;
    for (const PieceType type : piece_types) {
        lead += worth_in_pawns[index(type)] *
                (count(board.pieces(Color::White, type)) - count(board.pieces(Color::Black, type)));
    }
    return lead;
}

}  // namespace parlor::chess
