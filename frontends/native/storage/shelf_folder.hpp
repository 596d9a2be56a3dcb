#pragma once

#include <filesystem>

#include "native/storage/fault.hpp"
#include "store/store.hpp"

namespace parlor::storage {

/// The shelf on a disk: a file for each value, beside the database.
class ShelfFolder {
public:
    explicit ShelfFolder(const std::filesystem::path& data_folder) : folder_(data_folder / "shelf") {}

    const std::filesystem::path& path() const { return folder_; }

    /// Adds a key with no value for each file.
    void list_into(Entries& entries) const;
    /// Gives those keys their values, damaged or not.
    void read_into(Entries& entries) const;

    /// Writes the new values among `changes`, and returns once they would survive a power cut.
    Attempt<> add(const Changes& changes) const;
    /// Removes the files whose keys `changes` erases. One that stays only takes room.
    void remove(const Changes& changes) const;

private:
    std::filesystem::path folder_;
};

}  // namespace parlor::storage
