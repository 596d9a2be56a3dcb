#include "chess/screens/board/move_input.hpp"

#include "chess/notation/move_reader.hpp"
#include "chess/screens/board/board_input.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/sound/cues.hpp"

namespace parlor::chess {
namespace {

std::string complaint_about(const text::Translator& text, MoveError::Kind kind) {
    switch (kind) {
        case MoveError::Kind::Malformed:
            return text.tr("Type a move such as e4, Nf3, g1f3 or O-O.");
        case MoveError::Kind::KingInCheck:
            return text.tr("Your king would be in check.");
        case MoveError::Kind::Ambiguous:
            return text.tr("Several pieces fit. Say which, as in Nbd2.");
        default:
            return text.tr("That move is not legal here.");
    }
}

std::string_view without_outer_spaces(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

}  // namespace

void MoveInput::offer(const std::optional<Position>& position) {
    position_ = position;
    waiting_ = false;
    mark_start_.reset();
    suggested_ = {};
    pointer_.reset();
    gestures_.set_position(position);
}

void MoveInput::await_turn(const Position& position) {
    offer(position);
    waiting_ = true;
    gestures_.await_turn(position);
}

ChessBoard MoveInput::board(ui::Controls& controls, const TrackedPosition& shown, BoardLook look) {
    const bool flipped = look.flipped;
    controls.on_pointer(look.key,
                        [this, flipped](const input::Pointer& pointer) { take_pointer(pointer, flipped); });
    controls.on_key(look.key, [this, flipped](const input::KeyPress& press) { take_key(press, flipped); });
    controls.on_choose(look.key, square_count, [this](int square) { activate(static_cast<Square>(square)); });
    look.spoken = screen_.tr("board");
    look.selected = mark_start_ ? mark_start_ : gestures_.selected();
    look.destinations = gestures_.destinations();
    look.dragging = gestures_.dragging();
    look.cursor = gestures_.cursor();
    return draw_board(screen_.context(), shown, look);
}

std::optional<MoveEntry> MoveInput::entry(ui::Controls& controls) {
    controls.on_edit("typeMove",
                     [this](const std::string& text) { start_typing(typed_.value_or("") + text); });
    if (!typed_) {
        return std::nullopt;
    }
    const auto play = [this] { play_typed(); };
    return MoveEntry{
        controls.field(
            {.key = "moveField",
             .label = screen_.tr("a move, such as Nf3"),
             .text = *typed_,
             .warning = complaint_},
            [this](const std::string& text) { start_typing(text); }, play),
        controls.button({.key = "playTyped", .label = screen_.tr("move"), .primary = true}, play),
        controls.button({.key = "closeEntry", .label = screen_.tr("close"), .icon = "icons/close"},
                        [this] { stop_typing(); })};
}

void MoveInput::start_typing(const std::string& start) {
    if (start.size() <= longest_typed_move) {
        typed_ = start;
        complaint_.clear();
    }
}

bool MoveInput::back() {
    if (typed_) {
        stop_typing();
        return true;
    }
    const bool had_selection = gestures_.selected() || mark_start_;
    mark_start_.reset();
    gestures_.cancel();
    return had_selection;
}

void MoveInput::take_pointer(const input::Pointer& pointer, bool flipped) {
    using enum input::PointerPhase;
    const BoardPoint point = point_of(pointer, flipped);
    pointed_ = true;
    if (sketching_ ||
        (pointer.phase == Down && listener_.on_mark && !pointer_ && (pointer.secondary || drawing_))) {
        sketch(pointer.phase, square_under(point), pointer.secondary);
        return;
    }
    if (pointer.phase == Cancel) {
        pointer_.reset();
        gestures_.cancel();
        return;
    }
    if (pointer.secondary || pointer.pointer != pointer_.value_or(pointer.pointer) ||
        (pointer.phase == Down && is_claimed(square_under(point)))) {
        return;
    }
    if (pointer.phase == Down) {
        prepare();
        pointer_ = pointer.pointer;
        take(gestures_.press(point));
    } else if (pointer.phase == Move) {
        gestures_.move(point);
    } else {
        pointer_.reset();
        take(gestures_.release(point));
    }
}

void MoveInput::sketch(input::PointerPhase phase, std::optional<Square> square, bool secondary) {
    using enum input::PointerPhase;
    if (phase == Down) {
        gestures_.cancel();
        // A tap that follows another ends the mark that the first began.
        sketching_ = !mark_start_ || secondary;
        if (sketching_) {
            mark_start_ = square;
        } else if (square) {
            activate(*square);
        }
    } else if (phase != Move) {
        sketching_ = false;
        if (phase == Cancel || !square || !mark_start_) {
            mark_start_.reset();
        } else if (secondary || square != mark_start_) {
            listener_.on_mark(*std::exchange(mark_start_, std::nullopt), *square);
        }
    }
}

bool MoveInput::is_claimed(std::optional<Square> square) const {
    return square && !gestures_.selected() && listener_.on_touch && listener_.on_touch(*square);
}

void MoveInput::take_key(const input::KeyPress& press, bool flipped) {
    const bool sideways = press.name == input::KeyName::Left || press.name == input::KeyName::Right;
    if (sideways && listener_.on_step && (press.shift || (pointed_ && !gestures_.selected()))) {
        listener_.on_step(press.name);
        return;
    }
    pointed_ = false;
    gestures_.set_cursor(cursor_after(gestures_.cursor(), press.name, flipped));
    if (is_activation(press.name)) {
        activate(gestures_.cursor());
    }
}

void MoveInput::activate(Square square) {
    if (drawing_) {
        gestures_.set_cursor(square);
        if (mark_start_) {
            listener_.on_mark(*std::exchange(mark_start_, std::nullopt), square);
        } else {
            mark_start_ = square;
            screen_.context().effects.say(screen_.tr("selected"));
        }
        return;
    }
    if (is_claimed(square)) {
        return;
    }
    prepare();
    take(gestures_.activate(square));
}

void MoveInput::take(const Gesture& gesture) {
    ui::Context& context = screen_.context();
    if (const auto* move = std::get_if<Move>(&gesture)) {
        on_move_(as_suggested(*move));
    } else if (const auto* premove = std::get_if<Premove>(&gesture)) {
        listener_.on_premove(*premove);
    } else if (const auto* refusal = std::get_if<MoveRefusal>(&gesture)) {
        const bool for_check = *refusal == MoveRefusal::KingInCheck;
        refuse(for_check, complaint_about(context.text, for_check ? MoveError::Kind::KingInCheck
                                                                  : MoveError::Kind::Illegal));
        if (listener_.on_refusal) {
            listener_.on_refusal(*refusal);
        }
    } else if (const auto selected = gestures_.selected();
               selected && position_ && std::holds_alternative<PieceChosen>(gesture)) {
        stop_typing();
        context.effects.play(recipe(Cue::SelectPiece));
        context.effects.say(selection_words(context.text, *position_, *selected, gestures_.destinations()));
        if (after_selection_ && !waiting_) {
            after_selection_(*selected);
        }
    }
}

Move MoveInput::as_suggested(Move move) const {
    return move.from() == suggested_.from() && move.to() == suggested_.to() ? suggested_ : move;
}

void MoveInput::play_typed() {
    const std::string typed = typed_.value_or("");
    prepare();
    if (!position_ || waiting_) {
        complaint_ = screen_.tr("Wait for your turn.");
        screen_.context().effects.say(complaint_);
        return;
    }
    const auto move = read_move(*position_, without_outer_spaces(typed), PieceType::Queen);
    if (!move) {
        complaint_ = complaint_about(screen_.context().text, move.error().kind);
        refuse(move.error().kind == MoveError::Kind::KingInCheck, complaint_);
        return;
    }
    stop_typing();
    // A piece that the player has named stands.
    const bool piece_left_open =
        read_move(*position_, without_outer_spaces(typed), PieceType::Rook).value_or(*move) != *move;
    on_move_(piece_left_open ? as_suggested(*move) : *move);
}

void MoveInput::refuse(bool for_check, const std::string& reason) {
    screen_.context().effects.play(recipe(Cue::Illegal));
    screen_.context().effects.say(reason);
    screen_.animate(MoveRefused{for_check});
}

void MoveInput::prepare() const {
    if (before_input_) {
        before_input_();
    }
}

}  // namespace parlor::chess
