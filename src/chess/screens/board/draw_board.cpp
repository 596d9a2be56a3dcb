#include "chess/screens/board/draw_board.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "chess/play/board_gestures.hpp"
#include "chess/screens/board/board_words.hpp"

namespace parlor::chess {
namespace {

constexpr const char* colours_option = "board-colours";
/// In the order of `BoardColours`.
constexpr std::array<std::string_view, 3> colours_names{"wood", "meadow", "sea"};

/// What is on a board.
struct Scenery {
    const Board& board;
    const Roster& pieces;
    std::optional<Move> last_move{};
    /// Nothing unless the pieces make a position.
    std::optional<Color> mover{};
};

class BoardDrawing {
public:
    BoardDrawing(const ui::Context& context, const Scenery& shown, const BoardLook& look)
        : text_(context.text),
          shown_(shown),
          look_(look),
          metal_(look.metal ? *look.metal : context.settings.get(metal_board)),
          colours_(board_colours(context.settings)) {}

    ChessBoard board() const {
        ChessBoard board{.key = look_.key,
                         .spoken = look_.spoken,
                         .metal = metal_,
                         .colours = colours_,
                         .explorable = look_.explorable,
                         .squares = squares(),
                         .pieces = pieces(),
                         .badge = badge(),
                         .cursor = look_.cursor ? index(*look_.cursor) : -1,
                         .dragged = dragged()};
        for (const ArrowMark& arrow : look_.arrows) {
            board.arrows.push_back({arrow.key, arrow.spoken, column(arrow.from), row(arrow.from),
                                    column(arrow.to), row(arrow.to), arrow.attack, arrow.ink});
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
                drawn.spoken = square_words(text_, shown_.board, square);
                drawn.detail = drawn.reach == SquareReach::None ? "" : text_.tr("legal move");
            }
            all.push_back(std::move(drawn));
        }
        return all;
    }

    ChessSquare marks_on(Square square) const {
        ChessSquare marks{.tint = tint(square), .framed = contains(look_.framed, square)};
        if (look_.coordinates && row(square) == 7) {
            marks.file_label = std::string(1, file_letter(square));
        }
        if (look_.coordinates && column(square) == 0) {
            marks.rank_label = std::string(1, rank_digit(square));
        }
        if (contains(look_.destinations, square)) {
            marks.reach = shown_.board.piece_at(square) ? SquareReach::Capture : SquareReach::Move;
        }
        if (shown_.mover && square == shown_.board.king(*shown_.mover)) {
            marks.king = shown_.board.checkers(*shown_.mover) != 0 ? KingState::Checked : KingState::Safe;
        }
        return marks;
    }

    SquareTint tint(Square square) const {
        if (square == look_.selected) {
            return SquareTint::Selected;
        }
        if (contains(look_.planned, square)) {
            return SquareTint::Premove;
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
            look_.dragging && look_.selected ? shown_.board.piece_at(*look_.selected) : std::nullopt;
        if (!piece) {
            return std::nullopt;
        }
        return DraggedPiece{piece_art(*piece, metal_), is_turned(piece->color)};
    }

    const text::Translator& text_;
    const Scenery& shown_;
    const BoardLook& look_;
    bool metal_;
    BoardColours colours_;
};

}  // namespace

ArrowMark arrow_for(std::string key, Move move, bool attack) {
    return {std::move(key), move.from(), move.destination(), attack};
}

ChessBoard draw_board(const ui::Context& context, const TrackedPosition& shown, const BoardLook& look) {
    return BoardDrawing(
               context,
               {shown.position.board(), shown.pieces, shown.last_move, shown.position.side_to_move()}, look)
        .board();
}

ChessBoard draw_setup(const ui::Context& context, const Board& board, const BoardLook& look) {
    Roster pieces;
    for (const Square square : SquaresOf(board.occupied())) {
        pieces.push_back({*board.piece_at(square), square});
    }
    ChessBoard drawn = BoardDrawing(context, {board, pieces}, look).board();
    // By its square, so that no piece slides when another is put down.
    for (ChessPiece& piece : drawn.pieces) {
        piece.key = index(pieces[piece.key].square);
    }
    return drawn;
}

BoardColours board_colours(const ui::Settings& settings) {
    const auto found =
        std::ranges::find(colours_names, settings.text(colours_option)) - colours_names.begin();
    return found == std::ssize(colours_names) ? BoardColours::Wood : static_cast<BoardColours>(found);
}

void set_board_colours(ui::Settings& settings, BoardColours colours) {
    settings.set_text(colours_option, std::string(colours_names[static_cast<std::size_t>(colours)]));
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
