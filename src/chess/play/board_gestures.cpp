#include "chess/play/board_gestures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "chess/rules/attacks.hpp"

namespace parlor::chess {
namespace {

/// A finger wanders about this far during a tap.
constexpr double drag_threshold_squares = 0.25;

/// Wherever the piece could go if the others were out of its way.
Bitboard hopes_of(const Position& position, Square from) {
    const Piece piece = *position.piece_at(from);
    Bitboard squares = attacks(piece, from, 0);
    if (piece.type == PieceType::Pawn) {
        const Bitboard step = forward(piece.color, bit(from));
        squares |= step | (rank_of(from) == relative_rank(piece.color, 1) ? forward(piece.color, step) : 0);
    } else if (piece.type == PieceType::King) {
        for (const Square rook :
             SquaresOf(position.castling_rooks() & position.board().pieces(piece.color))) {
            squares |= bit(
                position.variant() == Variant::Chess960 ? rook : Move::castling(from, rook).destination());
        }
    }
    return squares;
}

}  // namespace

std::optional<Square> square_under(BoardPoint point) {
    const auto on_board = [](double place) { return place >= 0 && place < 8; };
    if (!on_board(point.file) || !on_board(point.rank)) {
        return std::nullopt;
    }
    return square_at(static_cast<int>(point.file), static_cast<int>(point.rank));
}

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
    const bool keeps_piece = std::exchange(waiting_, false) && position && selected_ &&
                             contains(position->board().pieces(position->side_to_move()), *selected_);
    position_ = position;
    if (!keeps_piece) {
        cancel();
    }
}

void BoardGestures::await_turn(const Position& position) {
    position_ = position;
    waiting_ = true;
    cancel();
}

Color BoardGestures::mover() const {
    return waiting_ ? opposite(position_->side_to_move()) : position_->side_to_move();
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

Gesture BoardGestures::activate(Square square) {
    const BoardPoint middle{file_of(square) + 0.5, rank_of(square) + 0.5};
    const Gesture gesture = press(middle);
    release(middle);
    return gesture;
}

Bitboard BoardGestures::destinations() const {
    if (!selected_) {
        return 0;
    }
    return waiting_ ? hopes_of(*position_, *selected_) : destinations_from(*position_, *selected_);
}

bool BoardGestures::picks_up(Square square) const {
    // One's own piece is a destination only for castling in Chess960, or for a premove that takes back.
    return contains(position_->board().pieces(mover()) & ~destinations(), square);
}

Gesture BoardGestures::carry_to(Square square) {
    if (waiting_) {
        const Gesture gesture =
            contains(destinations(), square) ? Gesture{Premove{*selected_, square}} : Gesture{};
        selected_.reset();
        return gesture;
    }
    const auto found = find_move(*position_, *selected_, square);
    if (!found) {
        return found.error();
    }
    selected_.reset();
    return *found;
}

}  // namespace parlor::chess
