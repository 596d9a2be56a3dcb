#include "wordmonger/play/challenge.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {
namespace {

const Challenge long_challenge{Mode::Classic, WordLanguage::French, 2,     2, true,
                               false,         ~std::uint64_t{0},    123456};

TEST(ChallengeCode, ReadsBackForEveryModeAndSizeOfDeal) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const auto mode = static_cast<Mode>(round % 4);
        const std::uint64_t deal =
            mode == Mode::Journey ? random.between(1, 9999) : random.next() >> random.below(64);
        const Challenge challenge{mode, random.pick(word_languages), random.between(1, 2),
                                  2,    random.chance(1, 2),         random.chance(1, 2),
                                  deal, random.below(100'000)};
        EXPECT_EQ(parse_challenge(challenge_code(challenge)), challenge);
    }
}

// Codes that people have sent must keep their meaning.
TEST(ChallengeCode, HasAFixedForm) {
    EXPECT_EQ(challenge_code(long_challenge), "122A0-3RJ0F-ZZZZZ-ZZZZZ-ZZDHV");
    EXPECT_EQ(challenge_code({Mode::Journey, WordLanguage::English, 2, 2, false, false, 7, 410}),
              "12203-00CT7-JZ4");
}

TEST(ChallengeCode, IsFoundInAMessageOrALinkHoweverItIsTyped) {
    const std::string code = challenge_code(long_challenge);
    std::string sloppy = to_lower_case(code);
    std::ranges::replace(sloppy, '-', ' ');
    std::ranges::replace(sloppy, '1', 'l');
    std::ranges::replace(sloppy, '0', 'O');
    for (const std::string& text :
         {sloppy, "Beat this: " + code + ".\r\n", "Try: https://example.org/p/?challenge=" + code}) {
        EXPECT_EQ(parse_challenge(text), long_challenge) << text;
    }
}

TEST(ChallengeCode, AWrongMissingOrSwappedDigitIsAMistake) {
    const std::string code = challenge_code(long_challenge);
    for (std::size_t place = 0; place + 1 < code.size(); ++place) {
        std::string wrong = code;
        wrong[place] = code[place] == '7' ? '8' : '7';
        std::string swapped = code;
        std::swap(swapped[place], swapped[place + 1]);
        for (const std::string& text : {wrong, swapped, code.substr(0, place + 1)}) {
            const auto read = parse_challenge(text);
            EXPECT_TRUE(read ? *read == long_challenge : read.error() == CodeError::Mistyped) << text;
        }
        EXPECT_FALSE(parse_challenge(wrong)) << wrong;
    }
    EXPECT_EQ(parse_challenge(" - ").error(), CodeError::Empty);
    EXPECT_EQ(parse_challenge(std::string(501, 'A')).error(), CodeError::TooLong);
}

TEST(ChallengeCode, OneWithLaterRulesOrWordsIsNewer) {
    EXPECT_EQ(parse_challenge(challenge_code({.rules_version = 30})).error(), CodeError::Newer);
    EXPECT_EQ(parse_challenge(challenge_code({.edition = 30})).error(), CodeError::Newer);
    EXPECT_EQ(parse_challenge(challenge_code({.played_as = Mode::Challenge})).error(), CodeError::Newer);
}

}  // namespace
}  // namespace parlor::wordmonger
