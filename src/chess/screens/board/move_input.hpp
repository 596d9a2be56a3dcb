#pragma once

#include <functional>
#include <optional>
#include <string>

#include "chess/play/board_gestures.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

/// Takes moves for a screen: by pointer, by keys, from a screen reader, or typed. It sounds and speaks a
/// selection or a refusal itself, and hands on only legal moves.
class MoveInput {
public:
    /// In bytes. The longest move, with figurines and marks, is shorter.
    static constexpr std::size_t longest_typed_move = 24;

    /// What else a screen may want of its board. Any may be empty.
    struct Listener {
        /// A square was touched with no piece in hand. True if that is all that the touch is to do.
        std::function<bool(Square)> on_touch{};
        /// An arrow was drawn, or a circle if the squares are the same.
        std::function<void(Square from, Square to)> on_mark{};
        /// Left or Right was pressed with Shift, or after the pointer was used, and so is not for the cursor.
        std::function<void(input::KeyName)> on_step{};
        std::function<void(Premove)> on_premove{};
        /// A piece was put where it cannot go.
        std::function<void(MoveRefusal)> on_refusal{};
    };

    MoveInput(ui::Screen& screen, std::function<void(Move)> on_move)
        : screen_(screen), on_move_(std::move(on_move)) {}

    /// The position to take a move in, or nothing while no move is wanted. It drops the selection.
    void offer(const std::optional<Position>& position);
    /// Takes premoves for the side that is not to move, until the next `offer`.
    void await_turn(const Position& position);
    void listen(Listener listener) { listener_ = std::move(listener); }
    /// Has every finger, button and key draw marks, as the right button always does.
    void set_drawing(bool drawing) { drawing_ = drawing; }
    /// Until the next `offer`, a pawn that goes the way of this move becomes its piece, and not a queen.
    void suggest(Move move) { suggested_ = move; }
    void place_cursor(Square square) { gestures_.set_cursor(square); }
    /// Called before a press on the board or a typed move is looked at, so that it may call `offer`.
    void before_input(ui::Handler handler) { before_input_ = std::move(handler); }
    /// Called with the square of a piece that has just been picked up.
    void after_selection(std::function<void(Square)> handler) { after_selection_ = std::move(handler); }

    /// The board, with the selection and the cursor. PlayBoard.qml draws it.
    ChessBoard board(ui::Controls& controls, const TrackedPosition& shown, BoardLook look = {});

    /// The field for a typed move, while it is open. An `Edit` of "typeMove" opens it with that text.
    std::optional<MoveEntry> entry(ui::Controls& controls);
    void start_typing(const std::string& start = {});
    void stop_typing() { typed_.reset(); }

    /// For Escape: closes the field, or puts the piece back. False if there was neither.
    bool back();

private:
    void take_pointer(const input::Pointer& pointer, bool flipped);
    void take_key(const input::KeyPress& press, bool flipped);
    void sketch(input::PointerPhase phase, std::optional<Square> square, bool secondary);
    bool is_claimed(std::optional<Square> square) const;
    void activate(Square square);
    void take(const Gesture& gesture);
    Move as_suggested(Move move) const;
    void play_typed();
    void refuse(bool for_check, const std::string& reason);
    void prepare() const;

    ui::Screen& screen_;
    std::function<void(Move)> on_move_;
    ui::Handler before_input_;
    std::function<void(Square)> after_selection_;
    Listener listener_;
    BoardGestures gestures_;
    bool waiting_ = false;
    bool drawing_ = false;
    /// Where a mark that is being drawn starts, and whether a pointer is down for it.
    std::optional<Square> mark_start_;
    bool sketching_ = false;
    /// The board was last used by a pointer.
    bool pointed_ = false;
    std::optional<Position> position_;
    Move suggested_{};
    /// The finger or mouse that is down. Others are ignored until it lifts.
    std::optional<int> pointer_;
    std::optional<std::string> typed_;
    std::string complaint_;
};

}  // namespace parlor::chess
