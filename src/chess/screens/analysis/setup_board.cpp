#include "chess/screens/analysis/setup_board.hpp"

#include "chess/screens/board/board_input.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/sound/cues.hpp"

namespace parlor::chess::study {

ChessBoard SetupBoard::view(ui::Controls& controls, bool flipped) {
    if (held_ && !board_.piece_at(*held_)) {
        held_.reset();
    }
    const BoardLook look{.spoken = context_.text.tr("board"),
                         .flipped = flipped,
                         .selected = held_,
                         .dragging = dragging_,
                         .cursor = cursor_};
    controls.on_pointer(look.key,
                        [this, flipped](const input::Pointer& pointer) { take_pointer(pointer, flipped); });
    controls.on_choose(look.key, square_count, [this](int square) { activate(static_cast<Square>(square)); });
    controls.on_key(look.key, [this, flipped](const input::KeyPress& press) {
        cursor_ = cursor_after(cursor_, press.name, flipped);
        if (is_activation(press.name)) {
            activate(cursor_);
        }
    });
    return draw_setup(context_, board_, look);
}

PiecePalette SetupBoard::palette(ui::Controls& controls) {
    const text::Translator& text = context_.text;
    PiecePalette palette{text.tr("pieces")};
    const auto add = [&](ui::Control control, bool hand, std::optional<Piece> piece) {
        control.chosen = uses_hand_ == hand && (hand || brush_ == piece);
        palette.options.push_back(controls.button(std::move(control), [this, hand, piece] {
            uses_hand_ = hand;
            brush_ = piece;
            held_.reset();
        }));
    };
    for (const Color side : colors) {
        for (const PieceType type : piece_types) {
            const Piece piece{side, type};
            add({.key = fmt::format("brush{}{}", name(side), name(type)),
                 .label = piece_words(text, piece),
                 .icon = piece_art(piece, false)},
                false, piece);
        }
        if (side == Color::White) {
            add({.key = "hand", .label = text.tr("move pieces"), .icon = "icons/carry"}, true, std::nullopt);
        } else {
            add({.key = "eraser", .label = text.tr("remove pieces"), .icon = "icons/erase"}, false,
                std::nullopt);
        }
    }
    return palette;
}

void SetupBoard::take_pointer(const input::Pointer& pointer, bool flipped) {
    using enum input::PointerPhase;
    const auto square = square_under(point_of(pointer, flipped));
    if (pointer.phase == Down && square) {
        pressed_ = true;
        activate(*square);
    } else if (pointer.phase == Move) {
        dragging_ = pressed_ && held_ && (dragging_ || square != held_);
    } else {
        if (pointer.phase == Up && pressed_ && held_ && square != held_) {
            carry_to(square);
        }
        pressed_ = dragging_ = false;
    }
}

void SetupBoard::activate(Square square) {
    cursor_ = square;
    if (!uses_hand_) {
        put(square, board_.piece_at(square) == brush_ ? std::nullopt : brush_);
        context_.effects.say(square_words(context_.text, board_, square));
        on_change_();
    } else if (held_) {
        carry_to(square);
    } else if (board_.piece_at(square)) {
        held_ = square;
        context_.effects.play(recipe(Cue::SelectPiece));
        context_.effects.say(context_.text.tr("selected"));
    }
}

void SetupBoard::carry_to(std::optional<Square> square) {
    const Square from = *std::exchange(held_, std::nullopt);
    if (square == from) {
        return;
    }
    if (square) {
        put(*square, board_.piece_at(from));
        context_.effects.say(square_words(context_.text, board_, *square));
    }
    put(from, std::nullopt);
    on_change_();
}

void SetupBoard::put(Square square, std::optional<Piece> piece) {
    if (const auto there = board_.piece_at(square)) {
        board_.remove(square, *there);
    }
    if (piece) {
        board_.put(square, *piece);
        context_.effects.play(recipe(Cue::SelectDestination));
    }
}

}  // namespace parlor::chess::study
