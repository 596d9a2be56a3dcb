#include "wordmonger/play/gestures/gesture_recognizer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "wordmonger/rules/tiles/gravity.hpp"
#include "wordmonger/rules/tiles/slide.hpp"

namespace parlor::wordmonger {
namespace {

/// A lifted tile that is let go sooner than this, at the end of a word, was a swipe that began with a pause.
constexpr int deliberate_slide_ticks = 15;

std::optional<Cell> direction_of(Key key) {
    switch (key) {
        case Key::Left:
            return Cell{-1, 0};
        case Key::Right:
            return Cell{1, 0};
        case Key::Up:
            return Cell{0, -1};
        case Key::Down:
            return Cell{0, 1};
        default:
            return std::nullopt;
    }
}

SlidePreview preview_slide(const Board& board, Cell from, Cell to) {
    auto moves = plan_slide(board, from, to);
    const bool blocked = board.has_tile(from, Condition::Locked) || moves == refuse(SlideRefusal::Locked);
    return {from, to, blocked, std::move(moves).value_or(std::vector<TileMove>{})};
}

}  // namespace

Recognized GestureRecognizer::handle(const Input& input, const Board& board, const Lexicon& lexicon) {
    if (const auto* down = std::get_if<PointerDown>(&input)) {
        press(*down, board);
    } else if (const auto* move = std::get_if<PointerMove>(&input)) {
        if (is_pressed_by(move->pointer)) {
            drag(move->at, board);
        }
    } else if (const auto* up = std::get_if<PointerUp>(&input)) {
        if (is_pressed_by(up->pointer) && press_->button == up->button) {
            release(up->at, board, lexicon);
        }
    } else if (const auto* whole = std::get_if<Tap>(&input)) {
        if (!press_) {
            tap(whole->cell, board, lexicon);
        }
    } else if (const auto* key = std::get_if<KeyPress>(&input)) {
        press_key(*key, board);
    } else {
        cancel();
    }
    return std::exchange(answer_, {});
}

Recognized GestureRecognizer::tick() {
    if (press_ && press_->lifted) {
        ++press_->ticks_at_end;
    } else if (press_ && !press_->stroke.travelled()) {
        press_->stroke.tick();
        if (press_->stroke.still_ticks() >= lift_hold_ticks) {
            lift();
        }
    }
    return std::exchange(answer_, {});
}

Recognized GestureRecognizer::check(const Board& board) {
    if (!selection_.matches(board) || (press_ && board.find(press_->tile) != press_->stroke.origin())) {
        cancel(ClearReason::TileChanged);
    }
    return std::exchange(answer_, {});
}

GestureView GestureRecognizer::view(const Board& board) const {
    GestureView view{selection_.cells(), cursor_, cursor_visible_, std::nullopt};
    if (press_ && press_->lifted) {
        const Cell from = press_->stroke.origin();
        view.lifted = preview_slide(board, from, press_->off_board ? from : press_->stroke.end());
    }
    return view;
}

void GestureRecognizer::press(const PointerDown& down, const Board& board) {
    if (press_) {
        if (press_->pointer != down.pointer || press_->button != down.button) {
            return;
        }
        // The same button cannot go down twice: its release was lost.
        cancel();
    }
    cursor_visible_ = false;
    const auto cell = cell_at(down.at);
    if (!cell || !board.has_tile(*cell)) {
        cancel();
        return;
    }
    press_ =
        Press{down.pointer, down.button, Stroke(down.at), board[*cell]->id, selection_.can_end_at(*cell)};
    if (down.button == Button::Secondary) {
        lift();
    } else if (!press_->continues_taps) {
        select(Selection(board, *cell, *cell));
    }
}

void GestureRecognizer::drag(Point point, const Board& board) {
    press_->off_board = !near_board(point);
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
        return;
    }
    Stroke& stroke = press_->stroke;
    if (press_->lifted) {
        const Cell before = stroke.end();
        stroke.follow_major_axis(point);
        press_->ticks_at_end = stroke.end() == before ? press_->ticks_at_end : 0;
        return;
    }
    stroke.follow_first_axis(point);
    if (stroke.travelled()) {
        select(Selection(board, stroke.origin(), stroke.end()));
        press_->covered_word = press_->covered_word || selection_.size() >= shortest_word;
    }
}

void GestureRecognizer::release(Point point, const Board& board, const Lexicon& lexicon) {
    drag(point, board);
    const Press ended = *std::exchange(press_, std::nullopt);
    const Stroke& stroke = ended.stroke;
    if (ended.off_board) {
        cancel();
    } else if (ended.lifted) {
        finish_lift(ended, board, lexicon);
    } else if (stroke.travelled()) {
        finish_drag(ended, point);
    } else if (ended.continues_taps) {
        tap(stroke.origin(), board, lexicon);
    }
}

void GestureRecognizer::finish_lift(const Press& press, const Board& board, const Lexicon& lexicon) {
    const Cell from = press.stroke.origin();
    const Cell to = press.stroke.end();
    const std::vector<Cell> cells = line_between(from, to);
    if (press.button == Button::Primary && press.ticks_at_end < deliberate_slide_ticks &&
        std::ranges::all_of(
            cells, [&](Cell cell) { return board.has_tile(cell); }) &&
        lexicon.find(board.spell(cells))) {
        give(SubmitWord{from, to});
    } else if (from != to) {
        give(SlideTile{from, to});
    }
}

void GestureRecognizer::finish_drag(const Press& press, Point point) {
    const Stroke& stroke = press.stroke;
    if (selection_.size() >= shortest_word) {
        submit();
    } else if (!press.covered_word && line_between(stroke.origin(), stroke.end()).size() == 2) {
        // A diagonal goes to the rules too, whose refusal is the buzz.
        give(SlideTile{stroke.origin(), stroke.end_or_beside(point)});
    } else {
        cancel();
    }
}

void GestureRecognizer::lift() {
    clear(ClearReason::Used);
    press_->lifted = true;
    answer_.events.emplace_back(TileLifted{press_->stroke.origin()});
}

void GestureRecognizer::tap(Cell cell, const Board& board, const Lexicon& lexicon) {
    if (!board.has_tile(cell) || selection_.cells() == std::vector{cell}) {
        cancel();
    } else if (!selection_.can_end_at(cell)) {
        select(Selection(board, cell, cell));
    } else if (cell == selection_.last()) {
        submit();
    } else {
        const int before = selection_.size();
        select(Selection(board, selection_.first(), cell));
        if (selection_.size() > before && selection_.size() >= shortest_word &&
            !selection_.leads_to_longer_word(board, lexicon)) {
            submit();
        }
    }
}

void GestureRecognizer::press_key(KeyPress press, const Board& board) {
    if (press.key == Key::Escape) {
        cancel();
        return;
    }
    if (press_) {
        return;
    }
    cursor_visible_ = true;
    if (const auto direction = direction_of(press.key)) {
        if (press.shift) {
            slide_at_cursor(*direction, board);
        } else {
            move_cursor(*direction, board);
        }
    } else if (selection_.empty()) {
        if (press.key == Key::Space) {
            select(Selection(board, cursor_, cursor_));
        }
    } else if (press.key == Key::Enter) {
        submit();
    } else {
        cancel();
    }
}

/// With tiles selected, the cursor is the selection's end and keeps to its line.
void GestureRecognizer::move_cursor(Cell direction, const Board& board) {
    const Cell next = cursor_ + direction;
    if (selection_.empty() && next.on_board()) {
        cursor_ = next;
        answer_.events.emplace_back(CursorMoved{cursor_});
    } else if (selection_.can_end_at(next)) {
        select(Selection(board, selection_.first(), next));
    }
}

void GestureRecognizer::slide_at_cursor(Cell direction, const Board& board) {
    const SlideTile slide{cursor_, cursor_ + direction};
    give(slide);
    // The cursor goes with the tile, fall included, so that the next press carries it further.
    if (const auto moves = plan_slide(board, slide.from, slide.to)) {
        Board after = board;
        move_tiles(after, *moves);
        move_tiles(after, plan_fall(after));
        cursor_ = *after.find(moves->front().tile.id);
        answer_.events.emplace_back(CursorMoved{cursor_});
    }
}

void GestureRecognizer::select(Selection next) {
    if (next.empty() || next == selection_) {
        return;
    }
    const bool same_start = !selection_.empty() && next.first() == selection_.first();
    if (same_start && next.size() < selection_.size()) {
        answer_.events.emplace_back(SelectionShrank{next.last(), next.size()});
    } else {
        answer_.events.emplace_back(SelectionGrew{next.last(), next.size()});
    }
    selection_ = std::move(next);
    cursor_ = selection_.last();
}

void GestureRecognizer::clear(ClearReason reason) {
    if (!std::exchange(selection_, {}).empty()) {
        answer_.events.emplace_back(SelectionCleared{reason});
    }
}

void GestureRecognizer::cancel(ClearReason reason) {
    press_.reset();
    clear(reason);
}

void GestureRecognizer::give(Command command) {
    clear(ClearReason::Used);
    answer_.command = command;
}

}  // namespace parlor::wordmonger
