#pragma once

// The coach's sentences, for the screens, the command line and annotated PGN.

#include <span>
#include <string>

#include "chess/coach/explanation.hpp"
#include "text/translator.hpp"

namespace parlor::chess::coach {

/// Legal moves from `position`, numbered as in PGN: "12... Nf6 13. Bg5".
std::string line_text(Position position, std::span<const Move> line);

/// The first few of the same moves, set for the screen: "12… Nf6 13. Bg5", with no break after a number.
std::string shown_line(const Position& position, std::span<const Move> line);

/// "the knight on e5"
std::string piece_phrase(const text::Translator& text, PlacedPiece piece);

/// One English sentence, for files and other programs. `position` is the one before the bad move.
std::string sentence(const Position& position, const Explanation& explanation);

/// The same in the player's language, to be read beside a board. It has a `shown_line`, and gives the square
/// of the piece behind a pin.
std::string shown_sentence(const text::Translator& text, const Position& position,
                           const Explanation& explanation);

}  // namespace parlor::chess::coach
