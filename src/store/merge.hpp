#pragma once

// Bringing values into a store: from a backup file, and from where they were set aside.

#include <cstddef>

#include "store/collection.hpp"
#include "store/store.hpp"

namespace parlor::storage {

/// What became of the values of an import.
struct MergeSummary {
    std::size_t added = 0;
    /// Met another value under their key, and were combined with it or kept beside it.
    std::size_t combined = 0;
    /// Held nothing that the store lacked.
    std::size_t known = 0;

    bool operator==(const MergeSummary&) const = default;
};

/// Tells the store which values are from a newer release.
void protect_newer(Store& store, Collections collections);

/// Protects the values of newer releases, and reads back what was set aside if it can now be read and its key
/// is free. Call it once, before anything else uses the store.
void prepare(Store& store, Collections collections);

/// Nothing of either side is lost, and merging the same entries again changes nothing.
MergeSummary merge(Store& store, Entries theirs, Collections collections);

}  // namespace parlor::storage
