#include "chess/ui/board_input.hpp"

namespace parlor::chess {

void BoardInput::offer(const std::optional<Position>& position) {
    gestures_.set_position(position);
    emit changed();
}

void BoardInput::placeCursor(Square square) {
    gestures_.set_cursor(square);
    emit changed();
}

QList<int> BoardInput::destinations() const {
    QList<int> squares;
    for (const Square square : SquaresOf(gestures_.destinations())) {
        squares.append(index(square));
    }
    return squares;
}

void BoardInput::move(QPointF point) {
    const bool was_dragging = dragging();
    gestures_.move({point.x(), point.y()});
    if (dragging() != was_dragging) {
        emit changed();
    }
}

void BoardInput::cancel() {
    gestures_.cancel();
    emit changed();
}

void BoardInput::moveCursor(int files, int ranks) {
    gestures_.move_cursor(files, ranks);
    emit changed();
}

void BoardInput::activate(int square) {
    if (square >= 0 && square < square_count) {
        report(gestures_.activate(static_cast<Square>(square)));
    }
}

void BoardInput::report(const Gesture& gesture) {
    if (const auto* chosen = std::get_if<Move>(&gesture)) {
        emit moveChosen(*chosen);
    } else if (const auto* refusal = std::get_if<MoveRefusal>(&gesture)) {
        emit refused(*refusal == MoveRefusal::KingInCheck);
    } else if (std::holds_alternative<PieceChosen>(gesture)) {
        emit pieceSelected();
    }
    // Last, so that a dropped piece moves while the board still sees a drag, and does not slide again.
    emit changed();
}

}  // namespace parlor::chess
