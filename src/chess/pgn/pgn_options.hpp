#pragma once

#include <string>

#include "chess/notation/piece_letters.hpp"
#include "text/encodings.hpp"

namespace parlor::chess {

/// What a reader is told, and need not work out.
struct PgnOptions {
    /// Without it, whatever is not Unicode is read as U+FFFD. It must outlive the reader.
    const text::Encodings* encodings = nullptr;
    /// The encoding of all the text, if the user has named one.
    std::string encoding;
    /// The `detected_encoding` of an earlier reader of the same file.
    std::string detected_encoding;
    /// The language of the moves, if the user has named one.
    const PieceLetters* letters = nullptr;
};

}  // namespace parlor::chess
