#pragma once
// Reading what is on the shelf, from the application or from a job.

#include <optional>
#include <string>
#include <string_view>

#include "host/file.hpp"
#include "store/store.hpp"

namespace parlor {

/// A host opens the handle that is this and a name.
inline constexpr std::string_view shelf_handle_prefix = "shelf:";

/// One that is not saved yet travels as text.
File shelved_file(const storage::Store& store, const std::string& name);

/// Nothing if it is missing or damaged.
std::optional<std::string> read_shelved(const FileReader& files, const File& file);

/// Everything that is stored, with the shelf's values read in. Those that cannot be read are left out, and
/// counted.
storage::Entries entries_with_shelf(const storage::Store& store, const FileReader& files, int& unreadable);

/// Drops each damaged value that `backup` has too, so that an import brings it back.
void drop_damaged_copies(storage::Store& store, const FileReader& files, const storage::Entries& backup);

}  // namespace parlor
