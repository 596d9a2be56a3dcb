#include "chess/engine/strong/transposition_table.hpp"

#include <bit>
#include <limits>

#include "chess/engine/strong/values.hpp"

namespace parlor::chess::strong {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;
constexpr unsigned age_mask = 31;
/// When choosing an entry to replace, each search since it was stored takes this many plies off its depth.
constexpr int plies_per_age = 4;
/// A bound replaces one for the same position that is at most this much deeper.
constexpr int replacement_slack_plies = 3;

struct Packed {
    Move move;
    std::int16_t value;
    std::int16_t evaluation;
    std::uint8_t depth;
    std::uint8_t flags;  ///< two bits of bound, one for the best line, and five of age

    Bound bound() const { return static_cast<Bound>(flags & 3U); }
    int searches_ago(std::uint8_t age) const { return static_cast<int>((age - (flags >> 3U)) & age_mask); }
};

/// A mate is stored as its distance from the position, which may be reached at another ply.
int shift_mate(int value, int plies) {
    if (!is_mate(value)) {
        return value;
    }
    return value > 0 ? value + plies : value - plies;
}

}  // namespace

TranspositionTable::TranspositionTable(int megabytes, const Workers& workers)
    : buckets_((static_cast<std::size_t>(megabytes) << 20U) / sizeof(Bucket),
               HugePageAllocator<Bucket>{workers.advise_huge_pages}) {}

void TranspositionTable::clear() {
    for (Bucket& bucket : buckets_) {
        for (Entry& entry : bucket.entries) {
            entry.data.store(0, relaxed);
            entry.check.store(0, relaxed);
        }
    }
    age_ = 0;
}

std::optional<Finding> TranspositionTable::find(Key key, int ply) const {
    for (const Entry& entry : buckets_[place_of(key)].entries) {
        const std::uint64_t data = entry.data.load(relaxed);
        if ((data ^ entry.check.load(relaxed)) == key) {
            const auto packed = std::bit_cast<Packed>(data);
            return Finding{.move = packed.move,
                           .value = shift_mate(packed.value, -ply),
                           .evaluation = packed.evaluation,
                           .depth = packed.depth,
                           .bound = packed.bound(),
                           .principal = (packed.flags & 4U) != 0};
        }
    }
    return std::nullopt;
}

void TranspositionTable::store(Key key, int ply, Finding finding) {
    auto& entries = buckets_[place_of(key)].entries;
    Entry* victim = entries.data();
    int least_worth = std::numeric_limits<int>::max();
    for (Entry& entry : entries) {
        const std::uint64_t data = entry.data.load(relaxed);
        const auto old = std::bit_cast<Packed>(data);
        if ((data ^ entry.check.load(relaxed)) == key) {
            if (finding.bound != Bound::Exact && old.searches_ago(age_) == 0 &&
                old.depth > finding.depth + replacement_slack_plies) {
                return;
            }
            finding.move = finding.move == Move{} ? old.move : finding.move;
            victim = &entry;
            break;
        }
        const int worth = (data == 0 ? -max_plies : old.depth) - plies_per_age * old.searches_ago(age_);
        if (worth < least_worth) {
            least_worth = worth;
            victim = &entry;
        }
    }
    const unsigned flags =
        static_cast<unsigned>(finding.bound) | (finding.principal ? 4U : 0U) | (age_ << 3U);
    const auto data = std::bit_cast<std::uint64_t>(
        Packed{finding.move, static_cast<std::int16_t>(shift_mate(finding.value, ply)),
               static_cast<std::int16_t>(finding.evaluation), static_cast<std::uint8_t>(finding.depth),
               static_cast<std::uint8_t>(flags)});
    victim->data.store(data, relaxed);
    victim->check.store(data ^ key, relaxed);
}

}  // namespace parlor::chess::strong
