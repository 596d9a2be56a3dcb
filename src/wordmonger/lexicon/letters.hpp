#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

constexpr bool is_lower_case_letter(char c) {
    return c >= 'a' && c <= 'z';
}

constexpr bool is_tile_letter(char c) {
    return is_lower_case_letter(c) || c == enye;
}

/// Whether `tiles` is `shortest_word` to `longest_word` tiles.
bool has_word_shape(std::string_view tiles);

/// `text` with `A` to `Z` in lower case, whatever the locale.
std::string to_lower_case(std::string_view text);

/// `text` with the accented letters that tiles stand for in lower case. It is left alone unless it is UTF-8.
std::string accents_in_lower_case(std::string_view text);

/// The tiles that spell `text`, which is UTF-8 in any case: accents fold, Œ and Æ are two tiles, and Ñ is a
/// tile of its own in Spanish. Any other character becomes one `?`.
std::string tiles_of(std::string_view text, WordLanguage language);

/// Tiles as UTF-8 text, in lower case and without accents.
std::string text_of(std::string_view tiles);

/// The order of the alphabet, in which Ñ follows N.
bool alphabetically_before(std::string_view tiles, std::string_view other_tiles);

/// Counts the tiles of `text`, each up to `longest_word`. Fails on a character that is no letter.
Result<LetterCounts> parse_letters(std::string_view text, WordLanguage language = WordLanguage::English);

}  // namespace parlor::wordmonger
