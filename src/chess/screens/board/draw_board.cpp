#include "chess/screens/board/draw_board.hpp"

#include <fmt/format.h>

#include "chess/play/board_gestures.hpp"
#include "chess/screens/board/board_words.hpp"

namespace parlor::chess {
namespace {

class BoardDrawing {
public:
    BoardDrawing(const ui::Context& context, const TrackedPosition& shown, const BoardLook& look)
        : text_(context.text),
          shown_(shown),
          look_(look),
          metal_(look.metal ? *look.metal : context.settings.get(metal_board)),
          destinations_(look.selected ? destinations_from(shown.position, *look.selected) : 0) {}

    ChessBoard board() const {
        ChessBoard board{.key = look_.key,
                         .spoken = look_.spoken,
                         .metal = metal_,
                         .explorable = look_.explorable,
                         .squares = squares(),
                         .pieces = pieces(),
                         .badge = badge(),
                         .cursor = look_.cursor ? index(*look_.cursor) : -1,
                         .dragged = dragged()};
        for (const ArrowMark& arrow : look_.arrows) {
            board.arrows.push_back({arrow.key, arrow.spoken, column(arrow.from), row(arrow.from),
                                    column(arrow.to), row(arrow.to), arrow.attack});
        }
        return board;
    }

private:
    int column(Square square) const { return look_.flipped ? 7 - file_of(square) : file_of(square); }
    int row(Square square) const { return look_.flipped ? rank_of(square) : 7 - rank_of(square); }
    bool is_turned(Color side) const { return look_.facing && (side == Color::White) == look_.flipped; }

    std::vector<ChessSquare> squares() const {
        std::vector<ChessSquare> all;
        for (const Square square : SquaresOf(~Bitboard{0})) {
            ChessSquare drawn = marks_on(square);
            if (!look_.explorable && drawn == ChessSquare{}) {
                continue;
            }
            drawn.key = index(square);
            drawn.name = name(square);
            drawn.column = column(square);
            drawn.row = row(square);
            if (look_.explorable) {
                drawn.spoken = square_words(text_, shown_.position, square);
                drawn.detail = drawn.reach == SquareReach::None ? "" : text_.tr("legal move");
            }
            all.push_back(std::move(drawn));
        }
        return all;
    }

    ChessSquare marks_on(Square square) const {
        ChessSquare marks{.tint = tint(square), .framed = contains(look_.framed, square)};
        const Position& position = shown_.position;
        if (look_.coordinates && row(square) == 7) {
            marks.file_label = std::string(1, file_letter(square));
        }
        if (look_.coordinates && column(square) == 0) {
            marks.rank_label = std::string(1, rank_digit(square));
        }
        if (contains(destinations_, square)) {
            marks.reach = position.piece_at(square) ? SquareReach::Capture : SquareReach::Move;
        }
        if (square == position.board().king(position.side_to_move())) {
            marks.king = position.in_check() ? KingState::Checked : KingState::Safe;
        }
        return marks;
    }

    SquareTint tint(Square square) const {
        if (square == look_.selected) {
            return SquareTint::Selected;
        }
        const auto& move = shown_.last_move;
        if (!move || (square != move->from() && square != move->destination())) {
            return SquareTint::None;
        }
        if (grade_mark(look_.grade).empty()) {
            return SquareTint::LastMove;
        }
        return look_.grade == MoveGrade::Right ? SquareTint::GoodMove : SquareTint::BadMove;
    }

    std::vector<ChessPiece> pieces() const {
        const auto& move = shown_.last_move;
        std::vector<ChessPiece> all;
        for (const TrackedPiece& tracked : shown_.pieces) {
            const bool standing = !tracked.captured;
            all.push_back({.key = static_cast<int>(all.size()),
                           .art = piece_art(tracked.piece, metal_),
                           .white = tracked.piece.color == Color::White,
                           .follows = standing && move && move->is_castling() &&
                                      tracked.square == move->rook_destination(),
                           .column = column(tracked.square),
                           .row = row(tracked.square),
                           .jail_place = tracked.jail_place,
                           .captured = tracked.captured,
                           .turned = standing && is_turned(tracked.piece.color),
                           .lifted = standing && look_.dragging && tracked.square == look_.selected});
        }
        return all;
    }

    std::optional<ChessBadge> badge() const {
        if (!shown_.last_move || grade_mark(look_.grade).empty()) {
            return std::nullopt;
        }
        const Square square = shown_.last_move->destination();
        return ChessBadge{column(square), row(square),
                          look_.badge_text.empty() ? std::string(grade_mark(look_.grade)) : look_.badge_text,
                          look_.grade};
    }

    std::optional<DraggedPiece> dragged() const {
        const auto piece =
            look_.dragging && look_.selected ? shown_.position.piece_at(*look_.selected) : std::nullopt;
        if (!piece) {
            return std::nullopt;
        }
        return DraggedPiece{piece_art(*piece, metal_), is_turned(piece->color)};
    }

    const text::Translator& text_;
    const TrackedPosition& shown_;
    const BoardLook& look_;
    bool metal_;
    Bitboard destinations_;
};

}  // namespace

ArrowMark arrow_for(std::string key, Move move, bool attack) {
    return {std::move(key), move.from(), move.destination(), attack};
}

ChessBoard draw_board(const ui::Context& context, const TrackedPosition& shown, const BoardLook& look) {
    return BoardDrawing(context, shown, look).board();
}

ChessBoard draw_thumbnail(const ui::Context& context, const TrackedPosition& shown, Color at_foot) {
    return draw_board(
        context, shown,
        {.key = "thumbnail", .flipped = at_foot == Color::Black, .coordinates = false, .explorable = false});
}

std::string piece_art(Piece piece, bool metal) {
    return fmt::format("chess/{}-{}-{}", metal ? "metal" : "wood",
                       piece.color == Color::White ? "white" : "black", name(piece.type));
}

}  // namespace parlor::chess
