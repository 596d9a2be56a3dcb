#include "wordmonger/lexicon/editions.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "wordmonger/lexicon/all_words.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/lexicon/shrunk_lexicon.hpp"
#include "wordmonger/lexicon/word_files.hpp"

namespace parlor::wordmonger {
namespace {

// If this fails, the word lists or the builder have changed, and the replays of 0.1.0 no longer play.
TEST(Editions, TheFirstHasTheFingerprintThatReleasedReplaysName) {
    EXPECT_EQ(find_edition(1)->lexicon().fingerprint(), 0x0a97cc6c357636d7U);
}

// Once edition 2 is released, a failure here means that its replays no longer play.
TEST(Editions, TheSecondHasItsFingerprints) {
    EXPECT_EQ(find_edition(2, WordLanguage::English)->lexicon().fingerprint(), 0x2dfb06159166467fU);
    EXPECT_EQ(find_edition(2, WordLanguage::Spanish)->lexicon().fingerprint(), 0xe08a8f595b0debfeU);
    EXPECT_EQ(find_edition(2, WordLanguage::French)->lexicon().fingerprint(), 0xe3d0c0e28b815723U);
}

TEST(Editions, EachLexiconKnowsItsNumberAndLanguage) {
    for (const Edition& edition : editions()) {
        EXPECT_EQ(edition.lexicon().edition(), edition.number);
        EXPECT_EQ(edition.lexicon().language(), edition.language);
        EXPECT_EQ(find_edition(edition.number, edition.language), &edition);
    }
    EXPECT_EQ(english_lexicon().edition(), latest_edition_number);
    EXPECT_EQ(find_edition(0), nullptr);
    EXPECT_EQ(find_edition(1, WordLanguage::Spanish), nullptr);
    EXPECT_EQ(find_edition(latest_edition_number + 1), nullptr);
}

TEST(Editions, TheSecondKeepsEveryWordOfTheFirst) {
    int lost = 0;
    for_each_word(find_edition(1)->lexicon(),
                  [&](std::string_view word, WordInfo) { lost += english_lexicon().find(word) ? 0 : 1; });
    EXPECT_EQ(lost, 0);
}

class EveryLanguage : public testing::TestWithParam<WordLanguage> {
protected:
    const Edition& edition_ = latest_edition(GetParam());
    const Lexicon& lexicon_ = edition_.lexicon();
    Dictionary dictionary_ = edition_.dictionary();
};

INSTANTIATE_TEST_SUITE_P(Editions, EveryLanguage, testing::ValuesIn(word_languages),
                         [](const auto& each) { return std::string(code(each.param)); });

TEST_P(EveryLanguage, EveryRatingKeepsItsLimits) {
    for_each_word(lexicon_, [&](std::string_view word, WordInfo info) {
        const auto with_s = lexicon_.find(std::string(word) + 's');
        EXPECT_GE(info.quality_tenths, with_s ? std::max(10, with_s->quality_tenths) : 10) << word;
        EXPECT_LE(info.quality_tenths, word.size() == 3 ? 24 : 50) << word;
        EXPECT_FALSE(info.suggestible && (info.scowl_size > 70 || info.offensive)) << word;
    });
}

TEST_P(EveryLanguage, HasDefinedBonusWordsForEveryLevelOfPlayer) {
    const auto words = lexicon_.bonus_words();
    EXPECT_GE(words.size(), 478U);
    for (const std::string_view word : words) {
        EXPECT_TRUE(lexicon_.find(word).value().suggestible) << word;
        EXPECT_FALSE(dictionary_.define(word).value().meanings.empty()) << word;
    }
    for (int lowest = 20; lowest <= 35; lowest += 5) {
        const auto in_band = [&](auto word) { return lexicon_.find(word)->quality_tenths / 5 == lowest / 5; };
        EXPECT_GE(std::ranges::count_if(words, in_band), 20) << lowest;
    }
}

TEST_P(EveryLanguage, TheFamilyLexiconLacksExactlyTheWordsLabelledOffensive) {
    const Lexicon& family = edition_.lexicon(/*for_family=*/true);
    int offensive = 0;
    int left_out = 0;
    for_each_word(lexicon_, [&](std::string_view word, WordInfo info) {
        const bool labelled =
            dictionary_.define(word).value_or(Definition{}).kind == Definition::Kind::Offensive;
        EXPECT_EQ(labelled, !family.find(word)) << word;
        offensive += info.offensive ? 1 : 0;
        ++left_out;
    });
    for_each_word(family, [&](std::string_view, WordInfo) { --left_out; });
    EXPECT_GT(offensive, 200);
    EXPECT_EQ(left_out, offensive);
}

TEST_P(EveryLanguage, EachWordIsWrittenAsItsTilesSpellIt) {
    for_each_word(lexicon_, [&](std::string_view word, WordInfo) {
        EXPECT_EQ(tiles_of(dictionary_.spell(word), GetParam()), word);
    });
}

TEST_P(EveryLanguage, AShrunkLexiconThatIsCutIsRefused) {
    const auto shrunk = built_in_word_file(std::string(code(GetParam())) + "-2.lexicon");
    EXPECT_TRUE(std::ranges::equal(shrink_lexicon(expand_lexicon(shrunk)), shrunk));
    for (const std::size_t size : {std::size_t{0}, std::size_t{40}, shrunk.size() / 2, shrunk.size() - 1}) {
        EXPECT_FALSE(PackedLexicon::load(expand_lexicon(shrunk.first(size)))) << size;
    }
}

}  // namespace
}  // namespace parlor::wordmonger
