#include "wordmonger/lexicon/packed_lexicon.hpp"

#include <algorithm>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/lexicon/pack.hpp"

namespace parlor::wordmonger {
namespace {

using Entries = std::vector<std::pair<std::string, WordInfo>>;

/// Few letters, so that words share beginnings and endings; `a` and `z` are the masks' end bits.
std::string random_text(Random& random, int shortest, int longest) {
    std::string text(random.between(shortest, longest), ' ');
    std::ranges::generate(text, [&] { return "abmz"[random.below(4)]; });
    return text;
}

WordTable random_words(Random& random) {
    WordTable words;
    for (int left = random.below(200); left > 0; --left) {
        words[random_text(random, shortest_word, longest_word)] = {
            .quality_tenths = random.between(10, 50),
            .scowl_size = random.below(2) == 0 ? 10 : 80,
            .suggestible = random.below(2) == 0};
    }
    return words;
}

Entries spellable(const Lexicon& lexicon, std::string_view letters, std::size_t limit = SIZE_MAX) {
    Entries found;
    lexicon.for_each_spellable(parse_letters(letters).value(), [&](std::string_view word, WordInfo info) {
        found.emplace_back(word, info);
        return found.size() < limit;
    });
    return found;
}

Entries spellable_by_brute_force(const WordTable& words, std::string_view letters) {
    Entries found;
    for (const auto& entry : words) {
        const auto enough = [&](char c) {
            return std::ranges::count(entry.first, c) <= std::ranges::count(letters, c);
        };
        if (std::ranges::all_of(entry.first, enough)) {
            found.emplace_back(entry);
        }
    }
    return found;
}

std::vector<std::uint8_t> small_lexicon_bytes(int cat_quality = 10) {
    return pack_lexicon({{"bat", {}}, {"bats", {}}, {"cat", {cat_quality}}, {"cats", {20}}}, {"cats"})
        .value();
}

void repair_checksum(std::vector<std::uint8_t>& bytes) {
    const std::uint64_t checksum = packed::checksum(packed::Bytes(bytes).subspan(packed::lengths_offset));
    for (std::size_t i = 0; i < sizeof checksum; ++i) {
        bytes[packed::checksum_offset + i] = static_cast<std::uint8_t>(checksum >> (8 * i));
    }
}

TEST(PackedLexicon, AnswersLikeAPlainTable) {
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        const WordTable words = random_words(random);
        const auto bytes = pack_lexicon(words, {}).value();
        const PackedLexicon lexicon = PackedLexicon::load(bytes).value();
        std::size_t rank = 0;
        for (const auto& [word, info] : words) {
            ASSERT_EQ(lexicon.find(word), info) << word;
            ASSERT_EQ(lexicon.rank(word), rank++) << word;
        }
        for (int probe = 0; probe < 100; ++probe) {
            const std::string text = random_text(random, 0, longest_word + 1);
            const auto next = words.lower_bound(text);
            ASSERT_EQ(lexicon.find(text).has_value(), words.contains(text)) << text;
            ASSERT_EQ(lexicon.has_prefix(text), next != words.end() && next->first.starts_with(text)) << text;
        }
        const std::string letters = random_text(random, 0, 16);
        ASSERT_EQ(spellable(lexicon, letters), spellable_by_brute_force(words, letters)) << letters;
    }
}

TEST(PackedLexicon, StopsSpellingWhenTheVisitorSaysSo) {
    const auto bytes = small_lexicon_bytes();
    EXPECT_EQ(spellable(PackedLexicon::load(bytes).value(), "abcst", 3).size(), 3U);
}

TEST(PackedLexicon, FindsNothingOutsideLowerCaseLetters) {
    const auto bytes = small_lexicon_bytes();
    const PackedLexicon lexicon = PackedLexicon::load(bytes).value();
    for (const char* text : {"CAT", "cat{", "cat`", "cat ", "c\xC3\xA0t"}) {
        EXPECT_FALSE(lexicon.has_prefix(text)) << text;
    }
}

TEST(PackedLexicon, StoresASharedSuffixOnce) {
    // The root, then one node each for b|c, -a, -at and -ats.
    EXPECT_EQ(packed::read_number(small_lexicon_bytes(), packed::lengths_offset), 5 * packed::node_bytes);
}

TEST(PackedLexicon, FingerprintFollowsTheContent) {
    const auto fingerprint = [](const auto& bytes) {
        return PackedLexicon::load(bytes).value().fingerprint();
    };
    EXPECT_EQ(fingerprint(small_lexicon_bytes(10)), fingerprint(small_lexicon_bytes(10)));
    EXPECT_NE(fingerprint(small_lexicon_bytes(10)), fingerprint(small_lexicon_bytes(11)));
}

TEST(PackedLexicon, RefusesEveryCutAndEveryFlippedBit) {
    const auto bytes = small_lexicon_bytes();
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        EXPECT_FALSE(PackedLexicon::load(packed::Bytes(bytes).first(at))) << at;
        for (int bit = 0; bit < 8; ++bit) {
            auto damaged = bytes;
            damaged[at] ^= static_cast<std::uint8_t>(1 << bit);
            EXPECT_FALSE(PackedLexicon::load(damaged)) << at;
        }
    }
}

TEST(PackedLexicon, DamageUnderAGoodChecksumIsRefusedOrLeavesASoundLexicon) {
    const auto bytes = small_lexicon_bytes();
    const std::string every_letter = "abcdefghijklmnopqrstuvwxyz";
    int refused = 0;
    for (std::size_t bit = 8 * packed::lengths_offset; bit < 8 * bytes.size(); ++bit) {
        auto damaged = bytes;
        damaged[bit / 8] ^= static_cast<std::uint8_t>(1 << bit % 8);
        repair_checksum(damaged);
        if (const auto lexicon = PackedLexicon::load(damaged)) {
            EXPECT_EQ(spellable(*lexicon, every_letter + every_letter).size(), lexicon->word_count()) << bit;
            EXPECT_TRUE(lexicon->find(lexicon->bonus_words().front())) << bit;
        } else {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
}

TEST(PackLexicon, NamesWhatItCannotPack) {
    for (const std::string word : {"at", "elephant", "Cat"}) {
        EXPECT_THAT(pack_lexicon({{word, {}}}, {}).error().message, testing::HasSubstr(word));
    }
    EXPECT_THAT(pack_lexicon({{"cat", {}}}, {"dog"}).error().message, testing::HasSubstr("dog"));
    EXPECT_THAT(pack_lexicon({{"cat", {.scowl_size = 200}}}, {}).error().message, testing::HasSubstr("cat"));
}

}  // namespace
}  // namespace parlor::wordmonger
