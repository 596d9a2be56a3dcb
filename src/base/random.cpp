#include "base/random.hpp"

#include <cassert>

namespace parlor {

Random Random::stream(std::uint64_t seed, std::uint64_t purpose) {
    return Random(Random(Random(seed).next() ^ purpose).next());
}

int Random::below(int bound) {
    assert(bound > 0);
    // With 64 bits against a bound under 2^31, the remainder's bias is below one part in 2^33.
    return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
}

double Random::unit() {
    return static_cast<double>(next() >> 11U) * 0x1p-53;
}

}  // namespace parlor
