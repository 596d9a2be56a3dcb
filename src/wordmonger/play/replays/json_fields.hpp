#pragma once

// What WordMonger's stored forms share.

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>

#include "store/form.hpp"
#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

using storage::Field;

/// A 64-bit number is stored as text, because many JSON readers would round it.
inline std::string hex_text(std::uint64_t number) {
    return fmt::format("{:016x}", number);
}

inline std::uint64_t hex_in(const Field& field) {
    const std::string text = field.text();
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number, 16);
    field.expect(hex_text(number) == text, "16 hexadecimal digits");
    return number;
}

/// Word power in thousandths. The limit is far above the qualities of any lexicon.
inline int word_power_in(const Field& field) {
    return field.number(0, 1'000'000);
}

/// Tiles, as `text_of` wrote them.
inline std::string letters_in(const Field& field, int fewest, int most) {
    std::string letters = tiles_of(field.text(), WordLanguage::Spanish);
    field.expect(std::ssize(letters) >= fewest && std::ssize(letters) <= most &&
                     std::ranges::all_of(letters, is_tile_letter) && text_of(letters) == field.text(),
                 fmt::format("{} to {} letters from a to z", fewest, most));
    return letters;
}

/// A form from before there was a choice is English.
inline WordLanguage language_in(const Field& root) {
    return root.has("language") ? root["language"].named<WordLanguage>(word_language_codes)
                                : WordLanguage::English;
}

/// A word, or nothing.
inline std::string word_in(const Field& field) {
    return field.text().empty() ? "" : letters_in(field, shortest_word, longest_word);
}

}  // namespace parlor::wordmonger
