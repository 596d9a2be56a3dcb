#include <regex>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tools/lexicon/gloss.hpp"
#include "wordmonger/lexicon/english.hpp"

namespace parlor::wordmonger {
namespace {

void for_each_english_word(const std::function<void(std::string_view, WordInfo)>& visit) {
    LetterCounts plenty;
    plenty.fill(longest_word);
    english_lexicon().for_each_spellable(plenty, [&](std::string_view word, WordInfo info) {
        visit(word, info);
        return true;
    });
}

Definition english_definition(std::string_view word) {
    return english_dictionary().define(word).value_or(Definition{});
}

TEST(Dictionary, FindsExactlyWhatWasPacked) {
    const Definition goose{"goose", PartOfSpeech::Noun, "a bird"};
    const DefinitionTable table{
        {"geese", goose}, {"goose", goose}, {"quickly", {"quickly", PartOfSpeech::Adverb, "fast"}}};
    const auto bytes = pack_dictionary(table);
    for (const auto& [word, definition] : table) {
        EXPECT_EQ(Dictionary(bytes).define(word), definition);
    }
    for (const char* word : {"", "aaa", "goos", "gooses", "quicklys", "zzz"}) {
        EXPECT_FALSE(Dictionary(bytes).define(word)) << word;
    }
    EXPECT_FALSE(Dictionary(pack_dictionary({})).define("goose"));
}

TEST(Gloss, LosesExamplesAndLongAsidesButNeverStopsAtALabel) {
    EXPECT_EQ(shorten_gloss(R"( a bird; "it flew"  )"), "a bird");
    EXPECT_EQ(shorten_gloss(R"(push :"He knocked it over")"), "push");
    EXPECT_EQ(shorten_gloss("of textiles; having parallel raised lines"),
              "of textiles; having parallel raised lines");
    EXPECT_EQ(shorten_gloss(
                  "a stout length of timber (sawn; never split) that is used for floors; made in many sizes"),
              "a stout length of timber that is used for floors");
}

TEST(EnglishDictionary, DefinesNearlyAllCommonWordsAndEverySuggestibleOne) {
    int common = 0;
    int defined = 0;
    for_each_english_word([&](std::string_view word, WordInfo info) {
        const bool found = !english_definition(word).gloss.empty();
        EXPECT_TRUE(found || !info.suggestible) << word;
        common += info.scowl_size <= 50 ? 1 : 0;
        defined += info.scowl_size <= 50 && found ? 1 : 0;
    });
    RecordProperty("common", common);
    RecordProperty("defined", defined);
    EXPECT_GE(defined * 100, common * 95);
    for (const std::string_view word : english_lexicon().bonus_words()) {
        EXPECT_TRUE(english_dictionary().define(word)) << word;
    }
}

TEST(EnglishDictionary, NamesTrueBasesOnly) {
    const std::map<std::string, std::string> bases{
        {"geese", "goose"}, {"are", "be"},     {"was", "be"},        {"being", "be"},      {"has", "have"},
        {"does", "do"},     {"hoped", "hope"}, {"eyes", "eye"},      {"clearer", "clear"}, {"his", "his"},
        {"its", "its"},     {"news", "news"},  {"number", "number"}, {"ground", "ground"}};
    for (const auto& [word, base] : bases) {
        EXPECT_EQ(english_definition(word).base, base);
    }
    EXPECT_THAT(explain("geese", english_definition("geese")), testing::StartsWith("goose: web-footed"));
}

TEST(EnglishDictionary, GivesNoSenseOfANameSymbolOrSlurToAnOrdinaryWord) {
    EXPECT_EQ(english_definition("who").part, PartOfSpeech::Pronoun);
    EXPECT_EQ(english_definition("may").part, PartOfSpeech::Verb);
    EXPECT_THAT(english_definition("turkey").gloss, testing::HasSubstr("bird"));
    EXPECT_THAT(english_definition("gal").gloss, testing::Not(testing::HasSubstr("unit")));
    EXPECT_THAT(english_definition("chink").gloss, testing::Not(testing::HasSubstr("Chinese")));
}

TEST(EnglishDictionary, NothingSuggestibleIsDefinedAsASlurOrObscenity) {
    const std::regex crude(
        "slur\\)|derogatory|(offensive|obscene|vulgar|disparaging) (term|name|slang)|sexual "
        "(des|int|pl)|prostitut|\\b(penis|anus|fuck|shit)\\b");
    for_each_english_word([&](std::string_view word, WordInfo info) {
        if (const Definition definition = english_definition(word);
            info.suggestible && definition.base == word) {
            EXPECT_FALSE(std::regex_search(definition.gloss, crude)) << word;
        }
    });
    for (const char* word : {"gigolo", "lechers", "nymphet", "mestizo", "skanky", "genital"}) {
        EXPECT_FALSE(english_lexicon().find(word).value().suggestible) << word;
    }
}

}  // namespace
}  // namespace parlor::wordmonger
