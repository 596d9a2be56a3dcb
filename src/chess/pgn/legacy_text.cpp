#include "chess/pgn/legacy_text.hpp"

#include <algorithm>

#include "chess/notation/text.hpp"

namespace parlor::chess::pgn {

LegacyText::LegacyText(const PgnOptions& options)
    : library_(options.encodings),
      // UTF-16 and UTF-32 are told by their zero bytes, whether or not they are named.
      named_(library_ != nullptr && !options.encoding.empty() &&
             library_->to_utf8("[", options.encoding) == "["),
      encoding_(named_ ? options.encoding : options.detected_encoding) {}

void LegacyText::detect(std::string_view text) {
    constexpr std::size_t enough_bytes = 16U << 10U;
    std::string sample;
    while (!text.empty() && sample.size() < enough_bytes) {
        const std::string_view line = text.substr(0, std::min(text.find_first_of("\r\n"), enough_bytes));
        if (!is_utf8_line(line) && line.find('\0') == std::string_view::npos) {
            sample.append(line).append("\n");
        }
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    const std::string answer = library_ != nullptr ? lowered(library_->detect(sample)) : "";
    const auto found = std::ranges::find_if(text::legacy_encodings, [&](const text::LegacyEncoding& each) {
        return !answer.empty() && (answer == each.name || answer == each.alias);
    });
    encoding_ = (found == text::legacy_encodings.end() ? text::legacy_encodings.front() : *found).name;
}

Decoded LegacyText::decode(std::string_view bytes) {
    constexpr std::size_t widest_bytes = 4;
    for (std::size_t length = 1; length <= std::min(widest_bytes, bytes.size()); ++length) {
        if (const char32_t character = character_of(bytes.substr(0, length)); character != 0) {
            return {character, length};
        }
    }
    return {replacement_character, 1};
}

char32_t LegacyText::character_of(std::string_view bytes) {
    constexpr std::size_t most_known = 50'000;
    if (known_.size() == most_known) {
        known_.clear();
    }
    const auto [entry, is_new] = known_.try_emplace(std::string(bytes), 0);
    if (is_new && library_ != nullptr) {
        const std::string text = library_->to_utf8(bytes, encoding_).value_or("");
        entry->second = text.empty() ? 0 : pgn::decode(text, Encoding::Bytes).character;
    }
    return entry->second;
}

}  // namespace parlor::chess::pgn
