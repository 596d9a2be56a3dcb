#include "wordmonger/lexicon/english.hpp"

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "wordmonger/lexicon/word_files.hpp"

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
    EXPECT_LT(built_in_word_file("en-2.lexicon").size(), 500'000U);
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

TEST(English, AcceptsRecentWordsAndTheirInflections) {
    for (const char* word : {"wifi", "vlog", "vlogged", "matcha", "noob", "noobs", "bestie", "onesie",
                             "romcom", "sudoku", "unmute", "unmuted", "hangry", "panko", "pend"}) {
        EXPECT_TRUE(english_lexicon().find(word)) << word;
    }
}

TEST(English, QualityRisesWithRarity) {
    EXPECT_EQ(english_info("from").quality_tenths, 10);
    EXPECT_NEAR(english_info("zebra").quality_tenths, 28, 4);
    EXPECT_GT(english_info("pish").quality_tenths, 30);
    EXPECT_LT(english_info("paris").quality_tenths, 25);
    EXPECT_GT(english_info("syntax").quality_tenths, english_info("spoon").quality_tenths);
}

TEST(English, EverydayThingsPayTwiceAtMostAndInflectionsStayNearTheirBase) {
    for (const char* word : {"spoon", "puppy", "puppies", "candy", "kettle", "toaster", "pillow"}) {
        EXPECT_LT(english_info(word).quality_tenths, 25) << word;
    }
    EXPECT_LE(english_info("texted").quality_tenths, english_info("text").quality_tenths + 7);
}

TEST(English, AThreeLetterWordWithADearLetterPaysOnce) {
    for (const char* word : {"qua", "zax", "jeu", "qat"}) {
        EXPECT_LT(english_info(word).quality_tenths, 15) << word;
    }
}

TEST(English, AcceptsButNeverSuggestsOffensiveWords) {
    for (const char* word : {"shit", "shitted", "fucking", "whores", "gypped", "dagoes", "squaws", "sluts"}) {
        EXPECT_FALSE(english_info(word).suggestible) << word;
    }
    for (const char* word : {"geese", "butter", "spices", "assess", "hoped"}) {
        EXPECT_TRUE(english_info(word).suggestible) << word;
    }
}

}  // namespace
}  // namespace parlor::wordmonger
