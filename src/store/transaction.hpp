#pragma once

// What passes between the application and whatever makes its store last.

#include <cstdint>

#include "base/fields.hpp"
#include "store/store.hpp"

namespace parlor::storage {

/// All that one action changed. A crash keeps all of it or none.
struct Transaction {
    /// Counts up from 1.
    std::uint64_t number = 0;
    Changes changes;
};

/// Why nothing is being saved.
// clang-format off
PARLOR_ENUM(Obstacle,
    None,
    DiskFull,
    ReadOnly,
    WriteFailed,
    NewerVersion,
    SecondCopy,
    // There are saves that could not be loaded, and that writing would overwrite.
    Unread,
    // The rest are a browser's.
    BrowserFull,
    BrowserBlocked,
    OtherTab)

/// What was done about damaged data.
PARLOR_ENUM(Repair,
    None,
    RestoredBackup,
    StartedAfresh,
    // The damage came during play. The disk may lack entries until they are all sent again.
    Rewritten,
    // Single values were damaged, and the rest is whole.
    Salvaged)
// clang-format on

/// How saving stands. One comes with the loaded entries, and another after each try at writing.
struct SaveReport {
    /// Every transaction up to this number would survive a power cut.
    std::uint64_t saved_through = 0;
    Obstacle obstacle = Obstacle::None;
    /// Only in the first report after it was made.
    Repair repair = Repair::None;

    bool operator==(const SaveReport&) const = default;
};

}  // namespace parlor::storage
