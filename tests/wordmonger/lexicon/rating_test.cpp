#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tools/lexicon/inflection.hpp"
#include "tools/lexicon/quality.hpp"

namespace parlor::wordmonger {
namespace {

TEST(Quality, RisesWithSizeAndFallsWithUse) {
    EXPECT_EQ(rate_quality_tenths({.letters = 5, .scowl_size = 35, .tag_count = 0}), 27);
    EXPECT_EQ(rate_quality_tenths({.letters = 5, .scowl_size = 70, .tag_count = 0}), 40);
    EXPECT_EQ(rate_quality_tenths({.letters = 5, .scowl_size = 35, .tag_count = 99}), 21);
}

TEST(Quality, AnUndefinedWordIsAFunctionWordOrARarity) {
    EXPECT_EQ(rate_quality_tenths({.letters = 5, .scowl_size = 10}), 10);
    EXPECT_EQ(rate_quality_tenths({.letters = 5, .scowl_size = 40}), 29);
    EXPECT_EQ(rate_quality_tenths({.letters = 5, .scowl_size = 50}), 37);
}

TEST(Quality, ShortWordsPayLessWithinTheLimits) {
    EXPECT_EQ(rate_quality_tenths({.letters = 4, .scowl_size = 70}), 41);
    EXPECT_EQ(rate_quality_tenths({.letters = 3, .scowl_size = 80}), 24);
    EXPECT_EQ(rate_quality_tenths({.letters = 3, .scowl_size = 10, .tag_count = 999}), 10);
}

TEST(Quality, AFamiliarNameIsNoRareWord) {
    EXPECT_EQ(rate_quality_tenths({.letters = 5, .scowl_size = 80, .name_size = 35}), 27);
    EXPECT_EQ(rate_quality_tenths({.letters = 5, .scowl_size = 80, .name_size = 70}), 48);
}

TEST(Inflection, FollowsTheSpellingRules) {
    using testing::ElementsAre;
    EXPECT_THAT(regular_forms("hop", PartOfSpeech::Verb), ElementsAre("hops", "hopped", "hopping"));
    EXPECT_THAT(regular_forms("hope", PartOfSpeech::Verb), ElementsAre("hopes", "hoped", "hoping"));
    EXPECT_THAT(regular_forms("try", PartOfSpeech::Verb), ElementsAre("tries", "tried", "trying"));
    EXPECT_THAT(regular_forms("tie", PartOfSpeech::Verb), ElementsAre("ties", "tied", "tying"));
    EXPECT_THAT(regular_forms("fix", PartOfSpeech::Verb), ElementsAre("fixes", "fixed", "fixing"));
    EXPECT_THAT(regular_forms("big", PartOfSpeech::Adjective), ElementsAre("bigger", "biggest"));
}

TEST(Inflection, FindsOnlyStemsThatGiveTheWordBack) {
    EXPECT_THAT(regular_stems("hoped", PartOfSpeech::Verb), testing::ElementsAre("hope"));
    EXPECT_THAT(regular_stems("seamen", PartOfSpeech::Noun), testing::ElementsAre("seaman"));
    EXPECT_THAT(regular_stems("pass", PartOfSpeech::Noun), testing::IsEmpty());
}

}  // namespace
}  // namespace parlor::wordmonger
