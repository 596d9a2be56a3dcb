#include "wordmonger/rules/tiles/tile_set.hpp"

#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "wordmonger/lexicon/all_words.hpp"
#include "wordmonger/lexicon/editions.hpp"

// Derives the Spanish and French tiles from their words, as docs/development/lexicon.md describes.
namespace parlor::wordmonger {
namespace {

std::map<char, double> letter_percentages(WordLanguage language) {
    std::string letters;
    for_each_word(find_edition(2, language)->lexicon(), [&](std::string_view word, WordInfo info) {
        letters += info.scowl_size <= 35 ? word : "";
    });
    std::map<char, double> percentages;
    for (const char letter : letters) {
        percentages[letter] += 100.0 / static_cast<double>(letters.size());
    }
    return percentages;
}

std::string apportioned_tiles(const std::map<char, double>& percentages) {
    std::string tiles;
    for (const auto& [letter, percentage] : percentages) {
        tiles += letter;
    }
    const auto claim = [&](const auto& each) {
        return each.second / static_cast<double>(2 * std::ranges::count(tiles, each.first) + 1);
    };
    while (tiles.size() < 98) {
        tiles += std::ranges::max_element(percentages, {}, claim)->first;
    }
    std::ranges::sort(tiles);
    return tiles;
}

int value_at(double percentage) {
    const std::map<double, int, std::greater<>> steps{{4.5, 1}, {2.8, 2},  {1.8, 3}, {1.0, 4},
                                                      {0.6, 5}, {0.25, 8}, {0, 10}};
    return steps.lower_bound(percentage)->second;
}

TEST(TileSets, FollowFromTheCommonWordsOfSpanishAndFrench) {
    for (const WordLanguage language : {WordLanguage::Spanish, WordLanguage::French}) {
        const auto percentages = letter_percentages(language);
        EXPECT_EQ(tile_set(language).letters, apportioned_tiles(percentages));
        for (const auto& [letter, percentage] : percentages) {
            EXPECT_EQ(letter_value(letter, language), value_at(percentage)) << letter;
        }
    }
}

}  // namespace
}  // namespace parlor::wordmonger
