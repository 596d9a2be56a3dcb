#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "native/storage/sqlite.hpp"
#include "store/store.hpp"

namespace parlor::storage {

/// The scripts that take a file from each schema version to the next; their count is today's version.
/// A released script never changes.
std::span<const std::string_view> schema_migrations();

/// What could be read of a database, however damaged.
struct Contents {
    /// The rows that match their checksums.
    Entries entries;
    /// The rows that do not, as they are now.
    Entries spoiled;
    /// What is wrong with the file apart from its rows; empty if nothing is.
    std::string flaw;
    /// Whether rows may have been lost without a trace.
    bool incomplete = false;

    bool is_sound() const { return spoiled.empty() && flaw.empty(); }
};

enum class Reading : std::uint8_t {
    Usual,
    /// Keeps no sound row, and so needs little memory.
    CheckOnly,
    /// Takes a schema version that is too high for damage.
    DistrustVersion,
};

/// Reads `file` without changing what it holds. Damage is no fault: the contents describe it.
Attempt<Contents> read_database(const std::filesystem::path& file, Reading reading = Reading::Usual);

/// Whether nothing has been committed to `file` since `Database::copy_to` made `copy` of it.
bool is_unchanged_since(const std::filesystem::path& file, const std::filesystem::path& copy);

/// The SQLite file behind a `Store`, open for writing.
class Database {
public:
    /// Opens or creates `file` and brings its schema up to date in one transaction.
    /// A file of a newer version is refused without being written to.
    static Attempt<Database> open(const std::filesystem::path& file,
                                  std::span<const std::string_view> migrations = schema_migrations());

    /// Applies all of `changes` or none, and returns once they would survive a power cut.
    Attempt<> write(const Changes& changes);
    /// As `write`.
    Attempt<> fill(const Entries& entries);

    /// Writes a copy of the database to `copy`, which must not exist.
    Attempt<> copy_to(const std::filesystem::path& copy);

private:
    Database(Connection connection, std::filesystem::path file)
        : connection_(std::move(connection)), file_(std::move(file)) {}
    Attempt<> migrate(std::span<const std::string_view> migrations);
    Attempt<> put(const Key& key, std::string_view value);

    Connection connection_;
    std::filesystem::path file_;
};

}  // namespace parlor::storage
