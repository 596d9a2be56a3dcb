#include <filesystem>
#include <fstream>
#include <random>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tools/lexicon/compile.hpp"

namespace parlor::wordmonger {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A folder with a tiny SCOWL, WordNet and set of lists, in their real formats.
class Builder : public testing::Test {
protected:
    Builder() {
        std::filesystem::create_directories(folder);
        for (const int size : {10, 20, 35, 40, 50, 55, 60, 70, 80}) {
            append(fmt::format("english-words.{}", size), "");
        }
        for (const std::string part : {"noun", "verb", "adj", "adv"}) {
            append("data." + part, "  1 An indented licence\n  2 WordNet 3.0 Copyright\n");
            append("index." + part, "");
            append(part + ".exc", "");
        }
        for (const char* name :
             {"cntlist.rev", "add.txt", "remove.txt", "block.txt", "bonus.txt", "definitions.txt"}) {
            append(name, "");
        }
    }
    ~Builder() override { std::filesystem::remove_all(folder); }

    void append(const std::string& name, const std::string& text) const {
        std::ofstream(folder / name, std::ios::app) << text;
    }

    void define(const std::string& part, std::initializer_list<const char*> words) const {
        for (const char* word : words) {
            append("data." + part, fmt::format("00000001 05 x 01 {} 0 000 | a gloss\n", word));
        }
    }

    std::vector<std::string> headwords_of(const std::string& word) const {
        const WordNet wordnet = WordNet::read(folder).value();
        std::vector<std::string> spellings;
        for (const Headword* headword : wordnet.headwords_of(word)) {
            spellings.push_back(headword->spelling);
        }
        return spellings;
    }

    Result<WordTable> compile() const {
        return compile_all().map([](const CompiledWords& compiled) { return compiled.words; });
    }

    Result<CompiledWords> compile_all() const {
        return compile_words(read_scowl(folder).value(), WordNet::read(folder).value(),
                             read_word_lists(folder).value());
    }

    std::filesystem::path folder =
        std::filesystem::path(testing::TempDir()) / fmt::format("parlor-builder-{}", std::random_device{}());
};

TEST_F(Builder, KeepsPlayableWordsAtTheirSmallestSizeWithAccentsFolded) {
    append("english-words.20", "at\ncat\ncat's\nCato\nelephant\ncaf\xC3\xA9\r\n");
    append("british-words.50", "cat\ncolour\nfa\xE7on\n");
    append("english-words.95", "aal\n");
    append("english-abbreviations.20", "etc\n");
    EXPECT_EQ(read_scowl(folder).value().words,
              (ScowlSizes{{"cafe", 20}, {"cat", 20}, {"colour", 50}, {"facon", 50}}));
}

TEST_F(Builder, SaysWhichPackageIsMissing) {
    EXPECT_THAT(read_scowl(folder / "none").error().message, HasSubstr("PARLOR_SCOWL_DIR"));
    EXPECT_THAT(WordNet::read(folder / "none").error().message, HasSubstr("PARLOR_WORDNET_DIR"));
}

TEST_F(Builder, NamesTheLineOfABadListEntry) {
    append("block.txt", "# Comment\ncat Dog\n");
    EXPECT_THAT(read_word_lists(folder).error().message, HasSubstr("block.txt:2: \"Dog\""));
    append("add.txt", "cat\n");
    EXPECT_THAT(read_word_lists(folder).error().message, HasSubstr("add.txt:1: \"cat\" is not a size"));
}

TEST_F(Builder, FindsTrueStemsOnly) {
    define("noun", {"goose", "bee", "hi", "WHO"});
    define("verb", {"be", "see", "seed", "sing", "singe"});
    append("noun.exc", "geese goose\n");
    append("verb.exc", "is be\nsang sing\nseed seed\n");
    EXPECT_THAT(headwords_of("geese"), ElementsAre("goose"));
    EXPECT_THAT(headwords_of("bees"), ElementsAre("bee"));
    EXPECT_THAT(headwords_of("seed"), ElementsAre("seed"));
    EXPECT_THAT(headwords_of("singed"), ElementsAre("singe"));
    EXPECT_THAT(headwords_of("his"), ElementsAre());
    EXPECT_THAT(headwords_of("who"), ElementsAre());
}

TEST_F(Builder, CountsTheUsesOfAWordButNotOfItsNamesake) {
    append("english-words.35", "turkey\nturkeys\n");
    append("data.noun",
           "00000001 05 n 01 turkey 0 000 | a bird\n00000002 15 n 01 Turkey 0 000 | a country\n");
    append("cntlist.rev", "turkey%1:05:00:: 1 9\nturkey%1:15:00:: 2 990\n");
    const WordTable words = compile().value();
    EXPECT_EQ(words.at("turkey").quality_tenths, 24);
    EXPECT_EQ(words.at("turkeys").quality_tenths, 24);
}

TEST_F(Builder, AppliesTheAddAndRemoveLists) {
    append("english-words.20", "cat\ncsc\n");
    append("add.txt", "40 intro\n");
    append("remove.txt", "csc\n");
    EXPECT_THAT(compile().value(), ElementsAre(testing::Key("cat"), testing::Key("intro")));
}

TEST_F(Builder, SuggestsOnlyFamiliarDefinedAndInoffensiveWords) {
    append("english-words.70", "blat\nblatted\nmild\nplain\nrude\nrudes\nvague\n");
    append("english-words.80", "rare\n");
    define("verb", {"blat", "plain", "rare"});
    append("data.noun",
           "00000001 05 n 02 mild 0 rude 0 001 ;u 07124340 n 0201 | only the second is labelled\n");
    append("block.txt", "blat\n");
    for (const WordTable words = compile().value(); const auto& [word, info] : words) {
        EXPECT_EQ(info.suggestible, word == "mild" || word == "plain") << word;
    }
}

TEST_F(Builder, NamesEveryUnsuitableBonusWord) {
    append("english-words.20", "cat\notter\notters\nvague\n");
    define("noun", {"cat", "otter"});
    append("bonus.txt", "absent cat otter otters vague\n");
    EXPECT_THAT(compile().error().message, testing::EndsWith(": absent cat otters vague"));
}

TEST_F(Builder, RefusesAnotherVersionOfWordNet) {
    append("data.verb", "  3 WordNet 3.1 Copyright\n");
    EXPECT_THAT(WordNet::read(folder).error().message,
                HasSubstr("data.verb is from WordNet 3.1, and the lexicon needs 3.0"));
}

}  // namespace
}  // namespace parlor::wordmonger
