#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace parlor {

/// A seeded generator (SplitMix64) that gives the same numbers on every platform, which the standard
/// distributions and `std::shuffle` do not. Its whole state is one number, so it is easy to save.
class Random {
public:
    constexpr explicit Random(std::uint64_t state = 0) : state_(state) {}

    /// A generator for one of several independent purposes, such as a level, under the same seed.
    static Random stream(std::uint64_t seed, std::uint64_t purpose);

    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15ULL;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
        return mixed ^ (mixed >> 31U);
    }

    /// Uniform in [0, bound). `bound` must be positive.
    int below(int bound);

    /// Uniform in [low, high].
    int between(int low, int high) { return low + below(high - low + 1); }

    /// True with probability `times / out_of`.
    bool chance(int times, int out_of) { return below(out_of) < times; }

    /// Uniform in [0, 1).
    double unit();

    /// One element of a range that is not empty.
    template <class Range>
    const auto& pick(const Range& range) {
        return range[below(static_cast<int>(std::size(range)))];
    }

    template <class Range>
    void shuffle(Range& range) {
        for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last) {
            std::swap(range[last], range[below(last + 1)]);
        }
    }

    /// `Random(state())` continues exactly where this generator stands.
    constexpr std::uint64_t state() const { return state_; }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

}  // namespace parlor
