#include <regex>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tools/lexicon/gloss.hpp"
#include "wordmonger/lexicon/all_words.hpp"
#include "wordmonger/lexicon/english.hpp"

namespace parlor::wordmonger {
namespace {

Definition english_definition(std::string_view word) {
    return english_dictionary().define(word).value_or(Definition{});
}

std::string english_gloss(std::string_view word) {
    return explain(word, english_definition(word));
}

TEST(Dictionary, FindsExactlyWhatWasPacked) {
    const Definition goose{"goose", {{PartOfSpeech::Noun, "a bird"}, {PartOfSpeech::Verb, "to poke"}}};
    const DefinitionTable table{{"geese", goose},
                                {"goose", goose},
                                {"etaient", {.base = "être", .accented = "étaient"}},
                                {"london", {.kind = Definition::Kind::Name}}};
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

TEST(EnglishDictionary, DefinesEveryWordUpToSize60AndEveryAddedOrSuggestibleOne) {
    for_each_word(english_lexicon(), [&](std::string_view word, WordInfo info) {
        if (info.scowl_size <= 60 || info.suggestible || !find_edition(1)->lexicon().find(word)) {
            EXPECT_FALSE(english_definition(word).meanings.empty()) << word;
        }
    });
}

TEST(EnglishDictionary, GivesTheSensesThatPeopleMean) {
    const std::map<std::string, std::string> mentions{
        {"den", "animal"},   {"kale", "cabbage"},   {"keg", "barrel"},      {"jar", "glass"},
        {"hive", "bees"},    {"crow", "bird"},      {"glove", "hand"},      {"pants", "trousers"},
        {"ramen", "noodle"}, {"texted", "message"}, {"online", "internet"}, {"anime", "Japanese"}};
    for (const auto& [word, mention] : mentions) {
        EXPECT_THAT(english_gloss(word), testing::HasSubstr(mention));
    }
    EXPECT_THAT(english_gloss("mole"),
                testing::AllOf(testing::HasSubstr("animal"), testing::HasSubstr("skin")));
}

TEST(EnglishDictionary, AnInflectionHasOnlyTheSensesThatInflectSo) {
    EXPECT_THAT(english_gloss("watch"), testing::HasSubstr("wrist"));
    EXPECT_THAT(english_gloss("watched"), testing::Not(testing::HasSubstr("wrist")));
    EXPECT_THAT(english_gloss("sawed"), testing::Not(testing::HasSubstr("see")));
}

TEST(EnglishDictionary, DerivesWhatAnAffixMakesOfAKnownWord) {
    EXPECT_EQ(english_gloss("unfiled"), "not filed");
    EXPECT_EQ(english_gloss("smiters"), "smiter: someone or something that smites");
    EXPECT_THAT(english_gloss("haver"), testing::Not(testing::HasSubstr("haves")));
}

TEST(EnglishDictionary, KnowsWhyANameOrAnAbbreviationIsRefused) {
    EXPECT_EQ(english_definition("london").kind, Definition::Kind::Name);
    EXPECT_EQ(english_definition("mph").kind, Definition::Kind::Abbreviation);
    EXPECT_EQ(english_definition("turkey").kind, Definition::Kind::Word);
}

TEST(EnglishDictionary, NamesTrueBasesOnly) {
    const std::map<std::string, std::string> bases{
        {"geese", "goose"}, {"are", "be"},     {"was", "be"},        {"been", "be"},       {"has", "have"},
        {"does", "do"},     {"hoped", "hope"}, {"eyes", "eye"},      {"clearer", "clear"}, {"his", "his"},
        {"its", "its"},     {"news", "news"},  {"number", "number"}, {"ground", "ground"}};
    for (const auto& [word, base] : bases) {
        EXPECT_EQ(english_definition(word).base, base);
    }
    EXPECT_THAT(english_gloss("geese"), testing::StartsWith("goose: a "));
}

TEST(EnglishDictionary, GivesNoSenseOfANameSymbolOrSlurToAnOrdinaryWord) {
    EXPECT_EQ(english_definition("who").meanings.at(0).part, PartOfSpeech::Pronoun);
    EXPECT_EQ(english_definition("may").meanings.at(0).part, PartOfSpeech::Verb);
    EXPECT_THAT(english_gloss("turkey"), testing::HasSubstr("bird"));
    EXPECT_THAT(english_gloss("gal"), testing::Not(testing::HasSubstr("unit")));
    EXPECT_THAT(english_gloss("chink"), testing::Not(testing::HasSubstr("Chinese")));
}

TEST(EnglishDictionary, NothingSuggestibleIsDefinedAsASlurOrObscenity) {
    const std::regex crude(
        "slur\\)|derogatory|(offensive|obscene|vulgar|disparaging) (term|name|slang)|sexual "
        "(des|int|pl)|prostitut|\\b(penis|anus|fuck|shit)\\b");
    for_each_word(english_lexicon(), [&](std::string_view word, WordInfo info) {
        if (const Definition definition = english_definition(word);
            info.suggestible && definition.base == word) {
            EXPECT_FALSE(std::regex_search(english_gloss(word), crude)) << word;
        }
    });
    for (const char* word : {"gigolo", "lechers", "nymphet", "mestizo", "skanky", "genital"}) {
        EXPECT_FALSE(english_lexicon().find(word).value().suggestible) << word;
    }
}

}  // namespace
}  // namespace parlor::wordmonger
