#pragma once

// For each collection of the store: reads one entry as the game does, checks that it writes and reads back
// the same, and plays on with it. False if the entry is refused, or the collection is not that game's.

#include "store/store.hpp"

namespace parlor::fuzz {

bool check_chess_entry(storage::Store& store, const storage::Key& key);
bool check_wordmonger_entry(storage::Store& store, const storage::Key& key);

/// Throws if importing `entries` breaks a promise.
void check_merges(const storage::Entries& entries);

}  // namespace parlor::fuzz
