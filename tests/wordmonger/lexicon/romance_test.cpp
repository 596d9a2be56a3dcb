#include <gtest/gtest.h>

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {
namespace {

std::optional<WordInfo> look_up(WordLanguage language, std::string_view text) {
    return latest_edition(language).lexicon().find(tiles_of(text, language));
}

Definition entry_of(WordLanguage language, std::string_view text) {
    return latest_edition(language).dictionary().define(tiles_of(text, language)).value();
}

TEST(Tiles, AccentsFoldInEitherUnicodeFormAndLigaturesPart) {
    EXPECT_EQ(tiles_of("ÉTÉ", WordLanguage::French), "ete");
    EXPECT_EQ(tiles_of("e\u0301te\u0301", WordLanguage::French), "ete");
    EXPECT_EQ(tiles_of("Œuf", WordLanguage::French), "oeuf");
    EXPECT_EQ(tiles_of("a\xff-", WordLanguage::French), "a??");
}

TEST(Tiles, OnlySpanishHasATileForEnye) {
    EXPECT_EQ(text_of(tiles_of("AÑO", WordLanguage::Spanish)), "año");
    EXPECT_EQ(text_of(tiles_of("an\u0303o", WordLanguage::Spanish)), "año");
    EXPECT_EQ(tiles_of("cañon", WordLanguage::French), "canon");
    const std::string year = tiles_of("año", WordLanguage::Spanish);
    EXPECT_TRUE(alphabetically_before("anzuelo", year) && alphabetically_before(year, "aorta"));
}

TEST(Spanish, TakesInflectionsButNoNamesOrEnglish) {
    for (const char* word : {"niño", "niñas", "canción", "fuimos", "tuviste", "dámelo", "lápices", "wifi"}) {
        EXPECT_TRUE(look_up(WordLanguage::Spanish, word)) << word;
    }
    for (const char* word : {"madrid", "juan", "españa", "the", "house", "etc", "ninas"}) {
        EXPECT_FALSE(look_up(WordLanguage::Spanish, word)) << word;
    }
}

TEST(French, TakesInflectionsButNoNamesOrEnglish) {
    for (const char* word : {"étaient", "cœurs", "chevaux", "irions", "belles"}) {
        EXPECT_TRUE(look_up(WordLanguage::French, word)) << word;
    }
    for (const char* word : {"france", "michel", "lyon", "with", "water", "mme"}) {
        EXPECT_FALSE(look_up(WordLanguage::French, word)) << word;
    }
}

TEST(SpanishAndFrench, AWordHasItsAccentsAndItsBase) {
    EXPECT_EQ(entry_of(WordLanguage::Spanish, "lapices").accented, "lápices");
    EXPECT_EQ(entry_of(WordLanguage::Spanish, "tuviste").base, "tener");
    EXPECT_EQ(entry_of(WordLanguage::French, "coeurs").accented, "cœurs");
    EXPECT_EQ(entry_of(WordLanguage::French, "irions").base, "aller");
    EXPECT_EQ(entry_of(WordLanguage::French, "lyon").kind, Definition::Kind::Name);
}

TEST(SpanishAndFrench, AnInnocentWordIsNotTracedToAVulgarVerb) {
    EXPECT_EQ(entry_of(WordLanguage::French, "bande").base, "bande");
    EXPECT_TRUE(look_up(WordLanguage::French, "bande").value().suggestible);
    EXPECT_TRUE(look_up(WordLanguage::French, "merde").value().offensive);
    EXPECT_TRUE(look_up(WordLanguage::Spanish, "putas").value().offensive);
}

}  // namespace
}  // namespace parlor::wordmonger
