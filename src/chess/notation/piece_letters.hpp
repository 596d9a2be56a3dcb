#pragma once

// The letters for the pieces in each language.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlor::chess {

struct PieceLetters {
    std::string_view code;      ///< of ISO 639-1
    std::string_view language;  ///< in English
    /// King, queen, rook, bishop and knight, with spaces between.
    std::string_view letters;
    /// The codes of other languages with the same letters.
    std::string_view shared_by;
};

/// English, and then the others by how often their games are met.
std::span<const PieceLetters> piece_languages();

inline const PieceLetters& english_letters() {
    return piece_languages().front();
}

/// Null if no language has this code.
const PieceLetters* find_piece_letters(std::string_view code);

/// Whether `word` is shaped like a move, and names a piece by a letter that is not one of "KQRBN".
bool has_foreign_letter(std::string_view word);

/// `word` with English letters. Nothing if it names a piece by a letter that `language` lacks.
std::optional<std::string> in_english(std::string_view word, const PieceLetters& language);

}  // namespace parlor::chess
