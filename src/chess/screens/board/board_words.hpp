#pragma once

// The words for pieces, squares and moves, as a screen reader is given them.

#include <string>
#include <string_view>

#include "chess/rules/position.hpp"
#include "chess/screens/board/board_views.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

/// "white pawn", or "empty".
std::string piece_words(const text::Translator& text, std::optional<Piece> piece);

/// "e2, white pawn"
std::string square_words(const text::Translator& text, const Board& board, Square square);

/// "white pawn, e2 to e4"
std::string journey_words(const text::Translator& text, const Position& before, Move move);

/// The journey, and all else that the move does: "white queen, h5 to f7, takes black pawn, checkmate".
std::string move_words(const text::Translator& text, const Position& before, Move move);

/// "white pawn selected, can go to e3, e4"
std::string selection_words(const text::Translator& text, const Position& position, Square selected,
                            Bitboard destinations);

/// "?!", "?", "??" or "!". Empty for a sound move or a book move.
std::string_view grade_mark(MoveGrade grade);

/// A move in notation, followed by its grade's mark.
std::string marked_move(std::string notation, MoveGrade grade);

}  // namespace parlor::chess
