#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess {

/// Reads FEN, X-FEN or Shredder-FEN. Fields after the side to move may be missing. Castling and
/// en-passant fields that cannot be true are dropped; an impossible position is refused with the cause.
///
/// `variant` says what "KQkq" means: the corner rooks, or in Chess960 the outermost ones. Castling rights
/// that are given by file and that only Chess960 allows make the position Chess960.
Result<Position> parse_fen(std::string_view text, Variant variant = Variant::Standard);

/// The same without the checks, so that an impossible position can be shown and mended.
Result<Setup> parse_setup(std::string_view text, Variant variant = Variant::Standard);

/// For a FEN that comes with no variant. It is Chess960 if its castling rights are all true there, and
/// not all true in standard chess.
Result<Position> parse_fen_of_any_variant(std::string_view text);

enum class FenStyle {
    XFen,      ///< "KQkq", and a file only for an inner rook; plain FEN for a standard game
    Shredder,  ///< castling rights always by file: "HAha"
};

std::string to_fen(const Position& position, FenStyle style = FenStyle::XFen);
std::string to_fen(const Setup& setup, FenStyle style = FenStyle::XFen);

}  // namespace parlor::chess
