#include "chess/notation/text.hpp"

#include <algorithm>

namespace parlor::chess {

std::string lowered(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

std::vector<std::string_view> split_words(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n\v\f";
    std::vector<std::string_view> words;
    std::size_t start = text.find_first_not_of(spaces);
    while (start != std::string_view::npos) {
        const std::size_t stop = text.find_first_of(spaces, start);
        words.push_back(text.substr(start, stop - start));
        start = text.find_first_not_of(spaces, stop);
    }
    return words;
}

std::string_view first_bytes(std::string_view text, std::size_t max_bytes) {
    const auto continues_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
    };
    std::size_t length = std::min(text.size(), max_bytes);
    while (length > 0 && length < text.size() && continues_character(text[length])) {
        --length;
    }
    return text.substr(0, length);
}

std::string quote(std::string_view text) {
    constexpr std::size_t max_bytes = 32;
    std::string shown(first_bytes(text, max_bytes));
    std::ranges::replace_if(shown, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, '?');
    return "'" + shown + (shown.size() < text.size() ? "...'" : "'");
}

}  // namespace parlor::chess
