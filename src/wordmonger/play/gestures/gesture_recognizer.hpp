#pragma once

#include <optional>

#include "wordmonger/play/gestures/gesture.hpp"
#include "wordmonger/play/gestures/input.hpp"
#include "wordmonger/play/gestures/selection.hpp"
#include "wordmonger/play/gestures/stroke.hpp"

namespace parlor::wordmonger {

/// Turns pointers and keys into commands. It reads the board, never changes it, and has no clock but `tick`.
/// One pointer acts at a time: while it is down, other pointers and all keys but Escape are ignored.
class GestureRecognizer {
public:
    Recognized handle(const Input& input, const Board& board, const Lexicon& lexicon);

    /// Lets one tick pass, which may lift a held tile.
    Recognized tick();

    /// Drops the gesture if one of its tiles has moved or left. Call it whenever the board may have changed.
    Recognized check(const Board& board);

    /// Moves the keyboard's cursor. Nothing may be selected.
    void place_cursor(Cell cell) { cursor_ = cell; }

    GestureView view(const Board& board) const;

private:
    struct Press {
        int pointer;
        Button button;
        Stroke stroke;
        /// The tile under the press, which must stay there.
        TileId tile;
        /// Whether the press found tiles selected by earlier taps.
        bool continues_taps;
        bool lifted = false;
        /// Whether the drag has covered enough tiles for a word, after which it is no swap.
        bool covered_word = false;
        bool off_board = false;
        /// How long a lifted tile has been over the cell that it has reached.
        int ticks_at_end = 0;
    };

    bool is_pressed_by(int pointer) const { return press_ && press_->pointer == pointer; }

    void press(const PointerDown& down, const Board& board);
    void drag(Point point, const Board& board);
    void release(Point point, const Board& board, const Lexicon& lexicon);
    void finish_lift(const Press& press, const Board& board, const Lexicon& lexicon);
    void finish_drag(const Press& press, Point point);
    void lift();
    void tap(Cell cell, const Board& board, const Lexicon& lexicon);

    void press_key(KeyPress press, const Board& board);
    void move_cursor(Cell direction, const Board& board);
    void slide_at_cursor(Cell direction, const Board& board);

    void select(Selection next);
    void clear(ClearReason reason);
    void cancel(ClearReason reason = ClearReason::Cancelled);
    void give(Command command);
    void submit() { give(SubmitWord{selection_.first(), selection_.last()}); }

    std::optional<Press> press_;
    Selection selection_;
    Cell cursor_{board_size / 2, board_size / 2};
    bool cursor_visible_ = false;
    /// Gathers the answer to the call under way.
    Recognized answer_;
};

}  // namespace parlor::wordmonger
