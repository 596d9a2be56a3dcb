#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "native/storage/sqlite.hpp"
#include "store/store.hpp"

namespace parlor::storage {

/// The scripts that take a file from each schema version to the next; their count is today's version.
/// A released script never changes.
std::span<const std::string_view> schema_migrations();

/// The SQLite file behind a `Store`.
class Database {
public:
    /// Opens or creates `file` and brings its schema up to date in one transaction.
    /// A file of a newer version is refused without being written to.
    static Attempt<Database> open(const std::filesystem::path& file,
                                  std::span<const std::string_view> migrations = schema_migrations());

    /// Every entry. Fails as damaged if the file's structure or any entry's checksum is wrong.
    Attempt<Entries> read_all();

    /// Applies all of `changes` or none, and returns once they would survive a power cut.
    Attempt<> write(const Changes& changes);

    /// Writes a copy of the database to `file`, which must not exist.
    Attempt<> copy_to(const std::filesystem::path& file);

private:
    explicit Database(Connection connection) : connection_(std::move(connection)) {}
    Attempt<> migrate(std::span<const std::string_view> migrations);

    Connection connection_;
};

}  // namespace parlor::storage
