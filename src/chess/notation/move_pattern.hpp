#pragma once

#include <optional>
#include <string_view>

#include "chess/rules/bitboard.hpp"

namespace parlor::chess {

/// What the text of a move says, before any position is consulted.
struct MovePattern {
    enum class Form { Ordinary, KingSideCastling, QueenSideCastling, Null };

    Form form = Form::Ordinary;
    std::optional<PieceType> piece;  ///< nothing for bare coordinates, which fit any piece
    Bitboard origins = all_squares;
    Square to = Square::A1;
    std::optional<PieceType> promotion;
    bool may_be_bishop = false;  ///< as in "bc4", where the b-file was assumed
};

/// Nothing if the text is a move in none of the spellings that `read_move` lists.
std::optional<MovePattern> parse_move_pattern(std::string_view text);

}  // namespace parlor::chess
