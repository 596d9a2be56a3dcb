#include "base/random.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace parlor {
namespace {

TEST(Random, GivesSplitMix64sPublishedSequence) {
    Random random(1234567);
    EXPECT_EQ(random.next(), 6457827717110365317ULL);
    EXPECT_EQ(random.next(), 3203168211198807973ULL);
}

TEST(Random, ContinuesFromItsSavedState) {
    Random original(7);
    original.next();
    Random restored(original.state());
    EXPECT_EQ(restored.next(), original.next());
}

TEST(Random, StreamsOfNeighbouringSeedsAndPurposesDiffer) {
    EXPECT_NE(Random::stream(1, 2), Random::stream(2, 1));
    EXPECT_NE(Random::stream(1, 2), Random::stream(1, 3));
}

TEST(Random, ShufflesIntoEveryOrderEquallyOften) {
    Random random(1);
    std::map<std::array<int, 3>, int> seen;
    for (int round = 0; round < 60000; ++round) {
        std::array items{0, 1, 2};
        random.shuffle(items);
        ++seen[items];
    }
    ASSERT_EQ(seen.size(), 6U);
    for (const auto& [order, count] : seen) {
        EXPECT_NEAR(count, 10000, 400);
    }
}

RC_GTEST_PROP(Random, StaysWithinItsBounds, (std::uint64_t seed)) {
    const int low = *rc::gen::inRange(-100, 100);
    const int high = *rc::gen::inRange(low, 200);
    const int value = Random(seed).between(low, high);
    RC_ASSERT(low <= value && value <= high);
}

}  // namespace
}  // namespace parlor
