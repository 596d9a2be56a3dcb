#pragma once

#include <optional>
#include <variant>

#include "chess/rules/find_move.hpp"

namespace parlor::chess {

/// A place on or off the board, in squares from the outer corner of a1: the middle of b1 is {1.5, 0.5}.
struct BoardPoint {
    double file;
    double rank;
};

struct PieceChosen {
    bool operator==(const PieceChosen&) const = default;
};

/// A move that is chosen before the player's turn. It may turn out not to be legal.
struct Premove {
    Square from;
    Square to;

    bool operator==(const Premove&) const = default;
};

/// Nothing if it is off the board.
std::optional<Square> square_under(BoardPoint point);

/// What an input came to: nothing yet, a piece picked up, a legal move, or why the move is not legal.
using Gesture = std::variant<std::monostate, PieceChosen, Move, MoveRefusal, Premove>;

/// The squares that a player may put the piece on `from` on. To castle in Chess960, that is the rook's.
Bitboard destinations_from(const Position& position, Square from);

/// Turns taps, drags and keys into moves for the side to move. A pawn that promotes becomes a queen.
/// After a refusal the piece stays selected, so that another square can be tried.
class BoardGestures {
public:
    /// Drops the selection and any drag. With no position, only the cursor answers.
    void set_position(const std::optional<Position>& position);

    /// Takes premoves, for the side that is not to move. A piece that is in hand when its turn comes stays in
    /// hand.
    void await_turn(const Position& position);

    Gesture press(BoardPoint point);
    void move(BoardPoint point);
    Gesture release(BoardPoint point);
    /// Puts the piece back.
    void cancel();

    /// A whole tap, as from the keyboard or a screen reader.
    Gesture activate(Square square);

    std::optional<Square> selected() const { return selected_; }
    bool dragging() const { return grip_ && grip_->dragging; }
    Square cursor() const { return cursor_; }
    void set_cursor(Square square) { cursor_ = square; }
    /// Where the selected piece may go.
    Bitboard destinations() const;

private:
    /// A pointer that is down on the selected piece.
    struct Grip {
        BoardPoint start;
        bool was_selected;
        bool dragging = false;
    };

    Color mover() const;
    bool picks_up(Square square) const;
    Gesture carry_to(Square square);

    std::optional<Position> position_;
    bool waiting_ = false;
    std::optional<Square> selected_;
    std::optional<Grip> grip_;
    Square cursor_ = Square::E2;
};

}  // namespace parlor::chess
