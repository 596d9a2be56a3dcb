#include "chess/play/board_gestures.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::chess {
namespace {

/// A finger wanders about this far during a tap.
constexpr double drag_threshold_squares = 0.25;

std::optional<Square> square_under(BoardPoint point) {
    const auto on_board = [](double place) { return place >= 0 && place < 8; };
    if (!on_board(point.file) || !on_board(point.rank)) {
        return std::nullopt;
    }
    return square_at(static_cast<int>(point.file), static_cast<int>(point.rank));
}

}  // namespace

Bitboard destinations_from(const Position& position, Square from) {
    Bitboard squares = 0;
    for (const Move legal : position.legal_moves()) {
        if (legal.from() == from) {
            squares |= bit(position.variant() == Variant::Chess960 ? legal.to() : legal.destination());
        }
    }
    return squares;
}

void BoardGestures::set_position(const std::optional<Position>& position) {
    position_ = position;
    cancel();
}

Gesture BoardGestures::press(BoardPoint point) {
    grip_.reset();
    const auto square = square_under(point);
    if (!square || !position_) {
        return std::monostate{};  // with {}, g++ 12 warns of an uninitialized value
    }
    cursor_ = *square;
    if (!picks_up(*square)) {
        return selected_ ? carry_to(*square) : Gesture{};
    }
    grip_ = Grip{point, selected_ == square};
    selected_ = square;
    return grip_->was_selected ? Gesture{} : PieceChosen{};
}

void BoardGestures::move(BoardPoint point) {
    if (grip_ &&
        std::hypot(point.file - grip_->start.file, point.rank - grip_->start.rank) > drag_threshold_squares) {
        grip_->dragging = true;
    }
}

Gesture BoardGestures::release(BoardPoint point) {
    move(point);
    if (!grip_) {
        return {};
    }
    const Grip grip = *grip_;
    grip_.reset();
    const auto square = square_under(point);
    if (grip.dragging && square && square != selected_) {
        cursor_ = *square;
        return carry_to(*square);
    }
    if (!grip.dragging && grip.was_selected) {
        selected_.reset();
    }
    return {};
}

void BoardGestures::cancel() {
    selected_.reset();
    grip_.reset();
}

void BoardGestures::move_cursor(int files, int ranks) {
    cursor_ =
        square_at(std::clamp(file_of(cursor_) + files, 0, 7), std::clamp(rank_of(cursor_) + ranks, 0, 7));
}

Gesture BoardGestures::activate(Square square) {
    const BoardPoint middle{file_of(square) + 0.5, rank_of(square) + 0.5};
    const Gesture gesture = press(middle);
    release(middle);
    return gesture;
}

Bitboard BoardGestures::destinations() const {
    return selected_ ? destinations_from(*position_, *selected_) : 0;
}

bool BoardGestures::picks_up(Square square) const {
    // One's own piece is a destination only for castling in Chess960.
    return contains(position_->board().pieces(position_->side_to_move()) & ~destinations(), square);
}

Gesture BoardGestures::carry_to(Square square) {
    const auto found = find_move(*position_, *selected_, square);
    if (!found) {
        return found.error();
    }
    selected_.reset();
    return *found;
}

}  // namespace parlor::chess
