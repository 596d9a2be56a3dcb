#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

constexpr bool is_lower_case_letter(char c) {
    return c >= 'a' && c <= 'z';
}

/// Whether `text` is `shortest_word` to `longest_word` letters, all from `a` to `z`.
bool has_word_shape(std::string_view text);

/// `text` with `A` to `Z` in lower case, whatever the locale.
std::string to_lower_case(std::string_view text);

/// Counts letters of either case, each up to `longest_word`. Fails on any other character.
Result<LetterCounts> parse_letters(std::string_view text);

}  // namespace parlor::wordmonger
