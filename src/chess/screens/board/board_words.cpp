#include "chess/screens/board/board_words.hpp"

#include <array>

#include "chess/play/board_gestures.hpp"

namespace parlor::chess {

std::string piece_words(const text::Translator& text, std::optional<Piece> piece) {
    using text::mark;
    constexpr std::array white{mark("white pawn"), mark("white knight"), mark("white bishop"),
                               mark("white rook"), mark("white queen"),  mark("white king")};
    constexpr std::array black{mark("black pawn"), mark("black knight"), mark("black bishop"),
                               mark("black rook"), mark("black queen"),  mark("black king")};
    if (!piece) {
        return text.tr("empty");
    }
    return text.tr((piece->color == Color::White ? white : black)[index(piece->type)]);
}

std::string square_words(const text::Translator& text, const Board& board, Square square) {
    return text.trc("a square, and what stands on it", "{0}, {1}", name(square),
                    piece_words(text, board.piece_at(square)));
}

std::string journey_words(const text::Translator& text, const Position& before, Move move) {
    return text.trc("a piece and two squares", "{0}, {1} to {2}",
                    piece_words(text, before.piece_at(move.from())), name(move.from()),
                    name(move.destination()));
}

std::string move_words(const text::Translator& text, const Position& before, Move move) {
    const Color mover = before.side_to_move();
    if (move == null_move) {
        return mover == Color::White ? text.tr("White passes") : text.tr("Black passes");
    }
    std::string said = journey_words(text, before, move);
    if (const auto taken = before.captured_by(move)) {
        said += ", " + text.tr("takes {0}", piece_words(text, Piece{opposite(mover), *taken}));
    }
    if (move.is_castling()) {
        said += ", " + text.tr("castled");
    }
    if (const auto promotion = move.promotion()) {
        said += ", " + text.tr("becomes {0}", piece_words(text, Piece{mover, *promotion}));
    }
    if (const Position after = before.play(move); after.in_check()) {
        said += ", " + (after.has_legal_move() ? text.tr("check") : text.tr("checkmate"));
    }
    return said;
}

std::string selection_words(const text::Translator& text, const Position& position, Square selected,
                            Bitboard destinations) {
    std::string squares;
    for (const Square square : SquaresOf(destinations)) {
        squares += (squares.empty() ? "" : ", ") + name(square);
    }
    const std::string piece = piece_words(text, position.piece_at(selected));
    return squares.empty() ? text.tr("{0} selected, no legal move", piece)
                           : text.tr("{0} selected, can go to {1}", piece, squares);
}

std::string_view grade_mark(MoveGrade grade) {
    constexpr std::array<std::string_view, 6> marks{"", "?!", "?", "??", "!", ""};
    return marks[static_cast<std::size_t>(grade)];
}

std::string marked_move(std::string notation, MoveGrade grade) {
    constexpr std::string_view thin_space = "\u2009";
    if (!notation.empty() && !grade_mark(grade).empty()) {
        notation.append(thin_space).append(grade_mark(grade));
    }
    return notation;
}

}  // namespace parlor::chess
