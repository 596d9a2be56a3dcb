#include "chess/ui/board_model.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

int row_on(const Roster& roster, Square square) {
    const auto stands_there = [&](const TrackedPiece& piece) {
        return !piece.captured && piece.square == square;
    };
    return static_cast<int>(std::ranges::find_if(roster, stands_there) - roster.begin());
}

int kind_last_taken(const Game& game) {
    if (game.moves().empty()) {
        return Chess::NoKind;
    }
    const auto taken = game.positions()[game.moves().size() - 1].captured_by(game.moves().back());
    return taken ? index(*taken) : Chess::NoKind;
}

}  // namespace

void BoardModel::show(const Game& game, std::optional<Move> lead_in) {
    const Roster roster = track_pieces(game);
    position_ = game.position();
    last_move_ = game.moves().empty() ? lead_in : std::optional(game.moves().back());
    castled_rook_ = !game.moves().empty() && last_move_->is_castling()
                        ? row_on(roster, last_move_->rook_destination())
                        : -1;
    taken_ = kind_last_taken(game);
    // First, so that a castling rook knows to wait before it is told where to go.
    emit changed();
    pieces_.show(roster);
}

QList<int> BoardModel::sides() const {
    QList<int> by_square(square_count, Chess::NoSide);
    for (const Square square : SquaresOf(position_.board().occupied())) {
        by_square[index(square)] = side_of(position_.piece_at(square)->color);
    }
    return by_square;
}

QList<int> BoardModel::kinds() const {
    QList<int> by_square(square_count, Chess::NoKind);
    for (const Square square : SquaresOf(position_.board().occupied())) {
        by_square[index(square)] = index(position_.board().type_at(square));
    }
    return by_square;
}

}  // namespace parlor::chess
