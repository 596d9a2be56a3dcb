#include "wordmonger/lexicon/letters.hpp"

#include <algorithm>

#include <utf8.h>

namespace parlor::wordmonger {
namespace {

struct Folding {
    std::string_view tiles;
    /// The small letters, and then their capitals in the same order.
    std::u32string_view letters;
};

constexpr std::u32string_view enyes = U"ñÑ";

constexpr std::array<Folding, 10> foldings{{{"a", U"àáâãäåāÀÁÂÃÄÅĀ"},
                                            {"c", U"çÇ"},
                                            {"e", U"èéêëēÈÉÊËĒ"},
                                            {"i", U"ìíîïīÌÍÎÏĪ"},
                                            {"n", enyes},
                                            {"o", U"òóôõöōÒÓÔÕÖŌ"},
                                            {"u", U"ùúûüūÙÚÛÜŪ"},
                                            {"y", U"ýÿÝŸ"},
                                            {"ae", U"æÆ"},
                                            {"oe", U"œŒ"}}};

/// An accent may also be written after its letter: grave, acute, circumflex, tilde, macron, diaeresis, ring
/// or cedilla.
constexpr std::u32string_view combining_accents = U"\u0300\u0301\u0302\u0303\u0304\u0308\u030A\u0327";
constexpr char32_t combining_tilde = U'\u0303';

bool is_among(char32_t character, std::u32string_view letters) {
    return letters.find(character) != std::u32string_view::npos;
}

std::string folded(char32_t character) {
    if (character >= U'a' && character <= U'z') {
        return {static_cast<char>(character)};
    }
    for (const auto& [tiles, letters] : foldings) {
        if (is_among(character, letters)) {
            return std::string(tiles);
        }
    }
    return "?";
}

}  // namespace

bool has_word_shape(std::string_view tiles) {
    return std::ssize(tiles) >= shortest_word && std::ssize(tiles) <= longest_word &&
           std::ranges::all_of(tiles, is_tile_letter);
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

std::string accents_in_lower_case(std::string_view text) {
    if (!utf8::is_valid(text)) {
        return std::string(text);
    }
    std::u32string characters = utf8::utf8to32(text);
    for (const auto& [tiles, letters] : foldings) {
        const std::size_t count = letters.size() / 2;
        for (std::size_t index = 0; index < count; ++index) {
            std::ranges::replace(characters, letters[count + index], letters[index]);
        }
    }
    return utf8::utf32to8(characters);
}

std::string tiles_of(std::string_view text, WordLanguage language) {
    const bool has_enye = language == WordLanguage::Spanish;
    std::string tiles;
    for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(to_lower_case(text)))) {
        if (has_enye && character == combining_tilde && tiles.ends_with('n')) {
            tiles.back() = enye;
        } else if (has_enye && is_among(character, enyes)) {
            tiles += enye;
        } else if (tiles.empty() || !is_among(character, combining_accents)) {
            tiles += folded(character);
        }
    }
    return tiles;
}

std::string text_of(std::string_view tiles) {
    std::string text;
    for (const char& tile : tiles) {
        text += tile == enye ? "ñ" : std::string_view(&tile, 1);
    }
    return text;
}

bool alphabetically_before(std::string_view tiles, std::string_view other_tiles) {
    const auto place = [](char tile) { return tile == enye ? 2 * 'n' + 1 : 2 * tile; };
    return std::ranges::lexicographical_compare(tiles, other_tiles, {}, place, place);
}

Result<LetterCounts> parse_letters(std::string_view text, WordLanguage language) {
    const std::string tiles = tiles_of(text, language);
    LetterCounts counts{};
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (!is_tile_letter(tiles[i])) {
            return fail("character {} of \"{}\" is not a letter from A to Z", i + 1, text);
        }
        std::uint8_t& count = counts[tiles[i] - 'a'];
        if (count < longest_word) {
            ++count;
        }
    }
    return counts;
}

}  // namespace parlor::wordmonger
