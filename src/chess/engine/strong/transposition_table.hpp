#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "chess/engine/strong/huge_pages.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess::strong {

/// Whether a stored value is an upper bound, a lower bound or exact.
enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// What an earlier search found in a position. Keys can collide, so check that the move is legal.
struct Finding {
    Move move{};
    int value = 0;
    int evaluation = 0;
    int depth = 0;
    Bound bound = Bound::None;
    bool principal = false;  ///< it has been on the best line

    bool proves_at_least(int limit) const { return bound >= Bound::Lower && value >= limit; }
    bool proves_at_most(int limit) const {
        return (bound == Bound::Upper || bound == Bound::Exact) && value <= limit;
    }
    /// Whether the bound shows that `value` is at least as good an estimate as `guess`.
    bool corrects(int guess) const { return proves_at_least(guess) || proves_at_most(guess); }
};

/// Shared by all threads, without locks: an entry that two threads wrote at once fails its check.
class TranspositionTable {
public:
    explicit TranspositionTable(int megabytes, const Workers& workers = {});

    void clear();
    /// Ages the stored entries, so that they are replaced sooner. No search may be running.
    void begin_search() { ++age_; }

    void prefetch(Key key) const { __builtin_prefetch(&buckets_[place_of(key)]); }

    /// `ply` is the distance from the root, which mates are counted from.
    std::optional<Finding> find(Key key, int ply) const;
    void store(Key key, int ply, Finding finding);

private:
    struct Entry {
        std::atomic<std::uint64_t> data;
        std::atomic<std::uint64_t> check;  ///< the key, exclusive-or the data
    };

    struct alignas(64) Bucket {
        std::array<Entry, 4> entries;
    };

    std::size_t place_of(Key key) const { return ((key >> 32U) * buckets_.size()) >> 32U; }

    std::vector<Bucket, HugePageAllocator<Bucket>> buckets_;
    std::uint8_t age_ = 0;
};

}  // namespace parlor::chess::strong
