#include "wordmonger/lexicon/editions.hpp"

#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"

namespace parlor::wordmonger {
namespace {

// If this fails, the word lists or the builder have changed, and the replays of 0.1.0 no longer play.
TEST(Editions, TheFirstHasTheFingerprintThatReleasedReplaysName) {
    EXPECT_EQ(find_edition(1)->lexicon().fingerprint(), 0x0a97cc6c357636d7U);
}

TEST(Editions, EachLexiconKnowsItsNumberAndNewRunsUseTheLast) {
    for (const Edition& edition : editions()) {
        EXPECT_EQ(edition.lexicon().edition(), edition.number);
        EXPECT_EQ(find_edition(edition.number), &edition);
    }
    EXPECT_EQ(&editions().back().lexicon(), &english_lexicon());
    EXPECT_EQ(find_edition(0), nullptr);
    EXPECT_EQ(find_edition(editions().back().number + 1), nullptr);
}

}  // namespace
}  // namespace parlor::wordmonger
