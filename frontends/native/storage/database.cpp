#include "native/storage/database.hpp"

#include <array>

#include <fmt/core.h>

#include "base/checksum.hpp"

namespace parlor::storage {
namespace {

constexpr std::array<std::string_view, 1> migration_scripts{
    "CREATE TABLE entries ("
    " collection TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, checksum INTEGER NOT NULL,"
    " PRIMARY KEY (collection, name))",
};

/// SQLite checks a file's structure, but not the bytes inside a value.
std::int64_t checksum_of(const Key& key, std::string_view value) {
    return static_cast<std::int64_t>(checksum({key.collection, key.name, value}));
}

}  // namespace

std::span<const std::string_view> schema_migrations() {
    return migration_scripts;
}

Attempt<Database> Database::open(const std::filesystem::path& file,
                                 std::span<const std::string_view> migrations) {
    return Connection::open(file).and_then([migrations](Connection connection) {
        Database database(std::move(connection));
        return database.migrate(migrations).map([&database] { return std::move(database); });
    });
}

Attempt<> Database::migrate(std::span<const std::string_view> migrations) {
    std::int64_t version = 0;
    // The default rollback journal with EXTRA keeps the last commit through a power cut; WAL need not.
    auto read = connection_.run("PRAGMA synchronous = EXTRA").and_then([&] {
        return connection_.query("PRAGMA user_version", {},
                                 [&](const Row& row) { version = row.integer(0); });
    });
    if (!read || version == std::ssize(migrations)) {
        return read;
    }
    if (version < 0) {
        return refuse(Fault{Fault::Kind::Damaged, "the schema version is negative"});
    }
    if (version > std::ssize(migrations)) {
        return refuse(Fault{Fault::Kind::NewerVersion, fmt::format("the file has schema version {}, and this "
                                                                   "program knows up to {}",
                                                                   version, migrations.size())});
    }
    std::string script;
    for (const std::string_view migration : migrations.subspan(version)) {
        script += fmt::format("{};", migration);
    }
    script += fmt::format("PRAGMA user_version = {}", migrations.size());
    return connection_.transaction([&] { return connection_.run(script); });
}

Attempt<Entries> Database::read_all() {
    std::string damage;
    Entries entries;
    const auto note_damage = [&](const Row& row) {
        if (row.text(0) != "ok") {
            damage = row.text(0);
        }
    };
    const auto take_entry = [&](const Row& row) {
        Key key{row.text(0), row.text(1)};
        std::string value = row.text(2);
        if (checksum_of(key, value) != row.integer(3)) {
            damage = "an entry does not match its checksum";
        }
        entries.emplace(std::move(key), std::move(value));
    };
    const auto read = connection_.query("PRAGMA integrity_check(1)", {}, note_damage).and_then([&] {
        return connection_.query("SELECT collection, name, value, checksum FROM entries", {}, take_entry);
    });
    if (!read) {
        return refuse(read.error());
    }
    if (!damage.empty()) {
        return refuse(Fault{Fault::Kind::Damaged, damage});
    }
    return entries;
}

Attempt<> Database::write(const Changes& changes) {
    return connection_.transaction([&]() -> Attempt<> {
        for (const auto& [key, value] : changes) {
            auto written = value ? connection_.query(
                                       "INSERT OR REPLACE INTO entries (collection, name, value, "
                                       "checksum) VALUES (?, ?, ?, ?)",
                                       {key.collection, key.name, *value, checksum_of(key, *value)})
                                 : connection_.query("DELETE FROM entries WHERE collection = ? AND name = ?",
                                                     {key.collection, key.name});
            if (!written) {
                return written;
            }
        }
        return {};
    });
}

Attempt<> Database::copy_to(const std::filesystem::path& file) {
    return connection_.query("VACUUM INTO ?", {utf8_of(file)});
}

}  // namespace parlor::storage
