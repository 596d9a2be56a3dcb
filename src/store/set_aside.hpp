#pragma once

// Where values are kept that cannot have their own key.

#include <optional>
#include <string_view>

#include "store/store.hpp"

namespace parlor::storage {

/// Values that could not be read, or that wait for their key to be free. Named COLLECTION/NAME/N, from 1.
inline constexpr std::string_view set_aside_collection = "set-aside";

/// What was written to a key that holds a value from a newer release. Named COLLECTION/NAME.
inline constexpr std::string_view stand_in_collection = "stand-ins";

/// The bytes of rows that failed their checksum, named as set-aside values are. They are never read back.
inline constexpr std::string_view damaged_collection = "damaged";

/// Values that lost to others in an import, named as set-aside values are. They are never read back.
inline constexpr std::string_view superseded_collection = "superseded";

Key stand_in_key(const Key& home);

/// The first key for `home` in `collection` that `entries` does not have.
Key unused_key(const Entries& entries, std::string_view collection, const Key& home);

/// The key that a value in one of these collections came from; nothing for any other key.
std::optional<Key> home_of(const Key& key);

/// Whether the store has `value` under `home`, or for `home` in any of these collections.
bool holds(const Store& store, const Key& home, const std::string& value);

/// Puts `value` in `collection`, unless the store holds it.
void keep_aside(Store& store, std::string_view collection, const Key& home, const std::string& value);

}  // namespace parlor::storage
