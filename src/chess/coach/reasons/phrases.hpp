#pragma once

// The parts that the coach's sentences are made of. Each is whole, so that no sentence has to agree with a
// piece's gender.

#include <optional>
#include <span>
#include <string>

#include "chess/coach/reasons/explanation.hpp"
#include "text/translator.hpp"

namespace parlor::chess::coach {

/// A file is English, with PGN's numbering. A screen has shorter lines, with no break after a number.
enum class Medium { File, Screen };

/// Legal moves from `position`, numbered: "12... Nf6 13. Bg5".
std::string numbered_moves(Position position, std::span<const Move> line, Medium medium);

/// The first few of the same moves, for the screen.
std::string shown_line(const Position& position, std::span<const Move> line);

/// "the knight on e5"
std::string piece_phrase(const text::Translator& text, PlacedPiece piece);

/// "a knight", or with no piece, "material".
std::string prize_phrase(const text::Translator& text, std::optional<PieceType> prize);

/// "a smothered mate", if the mate that is explained is short and has a name.
std::optional<std::string> mate_phrase(const text::Translator& text, const Explanation& mate);

/// What the key move does, to follow it or "which": "forks the king on e1 and the rook on a1". It is for the
/// claims `Material`, `Plan` and `Recapture`.
std::string deed_phrase(const text::Translator& text, const Explanation& explanation);

}  // namespace parlor::chess::coach
