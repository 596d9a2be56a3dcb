#pragma once

// What the readers of this folder's saved forms share.

#include <algorithm>
#include <string>

#include "store/form.hpp"
#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

using storage::Field;

inline std::string letters_in(const Field& field, int fewest, int most) {
    std::string letters = field.text();
    field.expect(std::ssize(letters) >= fewest && std::ssize(letters) <= most &&
                     std::ranges::all_of(letters, [](char letter) { return letter >= 'a' && letter <= 'z'; }),
                 fmt::format("{} to {} letters from a to z", fewest, most));
    return letters;
}

/// A word, or nothing.
inline std::string word_in(const Field& field) {
    return field.text().empty() ? "" : letters_in(field, shortest_word, longest_word);
}

}  // namespace parlor::wordmonger
