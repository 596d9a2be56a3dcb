#pragma once
// The shelf is for values that are too many to hold in memory. One is put in the store like any other, and so
// is saved in the same transaction as whatever names it. Once it is saved the store keeps only its key, with
// an empty value, and it is read as a file. It never changes, and its name is the checksum of its bytes.

#include <string>
#include <string_view>

#include "store/collection.hpp"

namespace parlor::storage {

inline constexpr std::string_view shelf_collection = "shelf";

/// Sixteen hexadecimal digits.
std::string digest_of(std::string_view bytes);
bool is_digest(std::string_view name);

Key shelf_key(std::string name);
bool is_shelf_key(const Key& key);

/// Returns its name. `bytes` must not be empty.
std::string shelve(Store& store, std::string bytes);

/// How an import and a check treat the shelf.
Collection shelf_rules();

}  // namespace parlor::storage
