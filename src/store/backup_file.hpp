#pragma once

// The file that carries all of a player's data: JSON, with a line for each entry and a checksum of them all.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "store/store.hpp"

namespace parlor::storage {

inline constexpr int backup_version = 1;
inline constexpr std::size_t largest_backup_mebibytes = 256;
inline constexpr std::size_t most_backup_entries = 2'000'000;

/// An interface translates `kind`; `message` is English, and names the cause.
struct BackupError {
    enum class Kind : std::uint8_t {
        /// The file could not be opened or read.
        Unreadable,
        Foreign,
        Cut,
        Damaged,
        NewerVersion,
        TooLarge,
    };

    Kind kind = Kind::Damaged;
    std::string message;
};

/// Fails only if the file would pass the limits, so that whatever is exported can be imported.
Result<std::string, BackupError> encode_backup(const Entries& entries);

/// Sees each entry as it is read, before the file is known to be sound. If it returns false, the reading
/// fails.
using EntryWatcher = std::function<bool(const Key& key, const std::string& value)>;

/// Any bytes may be given.
Result<Entries, BackupError> decode_backup(std::string_view text, const EntryWatcher& watch = {});

/// The same for a file, of which little more than the limit is read.
Result<Entries, BackupError> read_backup(std::istream& in, const EntryWatcher& watch = {});

}  // namespace parlor::storage
