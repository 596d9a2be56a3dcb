#include "wordmonger/lexicon/letters.hpp"

#include <algorithm>

namespace parlor::wordmonger {

bool has_word_shape(std::string_view text) {
    return std::ssize(text) >= shortest_word && std::ssize(text) <= longest_word &&
           std::ranges::all_of(text, is_lower_case_letter);
}

std::string to_lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) {
        if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return lowered;
}

Result<LetterCounts> parse_letters(std::string_view text) {
    const std::string lowered = to_lower_case(text);
    LetterCounts counts{};
    for (std::size_t i = 0; i < lowered.size(); ++i) {
        if (!is_lower_case_letter(lowered[i])) {
            return fail("character {} of \"{}\" is not a letter from A to Z", i + 1, text);
        }
        std::uint8_t& count = counts[lowered[i] - 'a'];
        if (count < longest_word) {
            ++count;
        }
    }
    return counts;
}

}  // namespace parlor::wordmonger
