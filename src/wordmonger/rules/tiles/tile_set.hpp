#pragma once

#include <array>
#include <string_view>

#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

/// The tiles of one language. A released set never changes, since every deal comes from it.
struct TileSet {
    /// All 98, in the order that is shuffled.
    std::string_view letters;
    /// By the letter less `a`.
    std::array<int, std::tuple_size_v<LetterCounts>> values;
};

/// In the order of `WordLanguage`. docs/development/lexicon.md says how the Spanish and French ones follow
/// from their words.
inline constexpr std::array<TileSet, word_languages.size()> tile_sets{{
    {"eeeeeeeeeeeeaaaaaaaaaiiiiiiiiioooooooonnnnnnrrrrrrttttttllllssssuuuuddddgggbbccmmppffhhvvwwyykjxqz",
     {1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10}},
    {"aaaaaaaaaaaaaabbccccddddeeeeeeeeefgghiiiiiijkllllmmmnnnnnooooooooopppqrrrrrrrrsssssssttttuuuvwxyz|",
     {1, 3, 1, 2, 1, 4, 3, 5, 1, 5, 10, 1, 2, 1, 1, 3, 8, 1, 1, 1, 2, 4, 10, 10, 8, 8, 0, 8}},
    {"aaaaaaabbccccddeeeeeeeeeeeeeeeefgghiiiiiiijkllllmmmnnnnnooooopppqrrrrrrrrssssssssttttttuuuuuvvwxyz",
     {1, 4, 2, 3, 1, 4, 3, 4, 1, 8, 10, 2, 3, 1, 1, 2, 8, 1, 1, 1, 1, 3, 10, 8, 8, 8}},
}};

constexpr const TileSet& tile_set(WordLanguage language) {
    return tile_sets[static_cast<std::size_t>(language)];
}

/// The points that a tile is worth.
constexpr int letter_value(char letter, WordLanguage language) {
    return tile_set(language).values[letter - 'a'];
}

}  // namespace parlor::wordmonger
