#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace parlor::wordmonger {

/// The language of the words, which need not be that of the screen.
enum class WordLanguage : std::uint8_t { English, Spanish, French };

inline constexpr std::array word_languages{WordLanguage::English, WordLanguage::Spanish,
                                           WordLanguage::French};

/// In the order of `WordLanguage`, as saves, files and flags spell them.
inline constexpr std::array<std::string_view, word_languages.size()> word_language_codes{"en", "es", "fr"};

constexpr std::string_view code(WordLanguage language) {
    return word_language_codes.at(static_cast<std::size_t>(language));
}

constexpr std::optional<WordLanguage> language_with_code(std::string_view wanted) {
    for (const WordLanguage language : word_languages) {
        if (code(language) == wanted) {
            return language;
        }
    }
    return std::nullopt;
}

}  // namespace parlor::wordmonger
