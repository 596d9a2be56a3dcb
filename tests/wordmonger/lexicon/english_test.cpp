#include "wordmonger/lexicon/english.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace parlor::wordmonger {
namespace {

WordInfo english_info(std::string_view word) {
    return english_lexicon().find(word).value();
}

TEST(EnglishLexicon, FindsTheWordsWithALetterAsFilteringWould) {
    const Lexicon& lexicon = english_lexicon();
    LetterCounts letters{};
    for (const char letter : std::string_view("quietzebrass")) {
        ++letters[letter - 'a'];
    }
    const auto into = [](std::vector<std::string>& words) {
        return [&words](std::string_view word, WordInfo) {
            words.emplace_back(word);
            return true;
        };
    };
    for (const char needed : std::string_view("qesx")) {
        std::vector<std::string> pruned;
        std::vector<std::string> filtered;
        lexicon.for_each_spellable_with(letters, needed, into(pruned));
        lexicon.Lexicon::for_each_spellable_with(letters, needed, into(filtered));
        EXPECT_EQ(pruned, filtered);
        EXPECT_EQ(pruned.empty(), needed == 'x');
    }
}

TEST(English, FitsInHalfAMegabyte) {
    EXPECT_GT(english_lexicon().word_count(), 65'000U);
    EXPECT_LT(english_lexicon_bytes().size(), 500'000U);
}

TEST(English, AcceptsBothSpellingsInflectionsAndClippedWords) {
    for (const char* word :
         {"color", "colour", "geese", "cafe", "intro", "maths", "bio", "bot", "stat", "cwm"}) {
        EXPECT_TRUE(english_lexicon().find(word)) << word;
    }
}

TEST(English, RefusesContractionStemsAbbreviationsNumeralsNamesAndFragments) {
    for (const char* word : {"didn", "isn",  "couldn", "wasn",  "shan",   "dont",   "etc",   "mph",
                             "csc",  "dkl",  "hhd",    "aeq",   "iii",    "xiv",    "vii",   "london",
                             "mary", "paul", "james",  "spain", "canada", "neglig", "tyreo", "smrbrd"}) {
        EXPECT_FALSE(english_lexicon().find(word)) << word;
    }
}

TEST(English, QualityRisesWithRarity) {
    EXPECT_EQ(english_info("from").quality_tenths, 10);
    EXPECT_NEAR(english_info("zebra").quality_tenths, 30, 4);
    EXPECT_NEAR(english_info("pish").quality_tenths, 40, 4);
    EXPECT_LT(english_info("paris").quality_tenths, 35);
}

TEST(English, EveryRatingKeepsItsLimits) {
    LetterCounts plenty;
    plenty.fill(longest_word);
    english_lexicon().for_each_spellable(plenty, [](std::string_view word, WordInfo info) {
        const auto with_s = english_lexicon().find(std::string(word) + 's');
        EXPECT_GE(info.quality_tenths, with_s ? std::max(10, with_s->quality_tenths) : 10) << word;
        EXPECT_LE(info.quality_tenths, word.size() == 3 ? 24 : 50) << word;
        EXPECT_FALSE(info.suggestible && info.scowl_size > 70) << word;
        return !HasFailure();
    });
}

TEST(English, AcceptsButNeverSuggestsOffensiveWords) {
    for (const char* word : {"shit", "shitted", "fucking", "whores", "gypped", "dagoes", "squaws", "sluts"}) {
        EXPECT_FALSE(english_info(word).suggestible) << word;
    }
    for (const char* word : {"geese", "butter", "spices", "assess", "hoped"}) {
        EXPECT_TRUE(english_info(word).suggestible) << word;
    }
}

TEST(English, HasBonusWordsForEveryLevelOfPlayer) {
    const auto words = english_lexicon().bonus_words();
    EXPECT_GE(words.size(), 478U);
    EXPECT_TRUE(std::ranges::is_sorted(words));
    EXPECT_TRUE(std::ranges::all_of(words, [](auto word) { return english_info(word).suggestible; }));
    for (int lowest = 20; lowest <= 40; lowest += 5) {
        const auto in_band = [&](auto word) { return english_info(word).quality_tenths / 5 == lowest / 5; };
        EXPECT_GE(std::ranges::count_if(words, in_band), 30) << lowest;
    }
}

}  // namespace
}  // namespace parlor::wordmonger
