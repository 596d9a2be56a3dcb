#include "native/storage/database.hpp"

#include <array>
#include <fstream>

#include <fmt/format.h>

#include "base/checksum.hpp"

namespace parlor::storage {
namespace {

constexpr std::array<std::string_view, 1> migration_scripts{
    "CREATE TABLE entries ("
    " collection TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, checksum INTEGER NOT NULL,"
    " PRIMARY KEY (collection, name))",
};

/// A big-endian number in the header of an SQLite file.
struct HeaderField {
    int offset;
    int bytes;
};

/// SQLite reads a file where this is above 2, but will not write to it.
constexpr HeaderField write_version_field{18, 1};
constexpr std::uint32_t latest_write_version = 2;
/// Rises with every commit.
constexpr HeaderField change_counter_field{24, 4};
/// In a copy, it holds the change counter of the original.
constexpr HeaderField application_id_field{68, 4};

/// 0 if it cannot be read.
std::uint32_t read_header(const std::filesystem::path& file, HeaderField field) {
    std::ifstream in(file, std::ios::binary);
    in.seekg(field.offset);
    std::uint32_t number = 0;
    for (int byte = 0; byte < field.bytes; ++byte) {
        number = number << 8U | static_cast<unsigned char>(in.get());
    }
    return in ? number : 0;
}

/// SQLite checks a file's structure, but not the bytes inside a value.
std::int64_t checksum_of(const Key& key, std::string_view value) {
    return static_cast<std::int64_t>(checksum({key.collection, key.name, value}));
}

/// Versions count up by one, so a known version with one of its three high bytes set is not a later one.
bool has_stray_byte(std::uint32_t version, std::size_t latest) {
    const std::uint32_t low_byte = version & 0xFFU;
    const std::uint32_t high_bytes = version - low_byte;
    const auto is_only_in = [&](std::uint32_t mask) { return (high_bytes & ~mask) == 0; };
    return low_byte >= 1 && low_byte <= latest &&
           (is_only_in(0xFF00U) || is_only_in(0xFF'0000U) || is_only_in(0xFF00'0000U));
}

Attempt<std::int64_t> schema_version(Connection& connection) {
    std::int64_t version = 0;
    return connection.query("PRAGMA user_version", {}, [&](const Row& row) { version = row.integer(0); })
        .map([&] { return version; });
}

/// Whether a program whose schema is `latest` can write to the file.
Attempt<> check_header(const std::filesystem::path& file, std::int64_t version, std::size_t latest) {
    if (version < 0 || std::cmp_greater(version, latest)) {
        if (version < 0 || has_stray_byte(static_cast<std::uint32_t>(version), latest)) {
            return refuse(Fault{Fault::Kind::Damaged, fmt::format("{} is no schema version", version)});
        }
        return refuse(Fault{Fault::Kind::NewerVersion,
                            fmt::format("the file is from a newer release: it has schema version {}, and "
                                        "this one knows up to {}",
                                        version, latest)});
    }
    if (read_header(file, write_version_field) > latest_write_version) {
        return refuse(Fault{Fault::Kind::Damaged, "the file's header is damaged"});
    }
    return {};
}

/// Notes damage in `contents`, and passes any other fault on.
Attempt<> note_damage(const Attempt<>& step, Contents& contents) {
    if (!step && step.error().kind == Fault::Kind::Damaged) {
        contents.flaw = step.error().detail;
        contents.incomplete = true;
        return {};
    }
    return step;
}

Attempt<> read_rows(Connection& connection, Reading reading, Contents& contents) {
    const auto note_finding = [&](const Row& row) {
        if (row.text(0) != "ok") {
            contents.flaw = "the file's structure is damaged";
            contents.incomplete = true;
        }
    };
    const auto take_row = [&](const Row& row) {
        Key key{row.text(0), row.text(1)};
        std::string value = row.text(2);
        if (checksum_of(key, value) != row.integer(3)) {
            contents.spoiled.emplace(std::move(key), std::move(value));
        } else if (reading != Reading::CheckOnly) {
            contents.entries.emplace(std::move(key), std::move(value));
        }
    };
    return note_damage(connection.query("PRAGMA integrity_check(1)", {}, note_finding), contents)
        .and_then([&] {
            return connection.query("SELECT collection, name, value, checksum FROM entries", {}, take_row);
        });
}

Attempt<> read_into(const std::filesystem::path& file, Reading reading, Contents& contents) {
    auto connection = Connection::open(file);
    const auto version = connection ? schema_version(*connection) : refuse(connection.error());
    if (!version) {
        return refuse(version.error());
    }
    if (auto header = check_header(file, *version, migration_scripts.size()); !header) {
        if (header.error().kind == Fault::Kind::NewerVersion && reading != Reading::DistrustVersion) {
            return header;
        }
        contents.flaw = "the file's header is damaged";
    } else if (*version == 0) {
        contents.flaw = "the file has no schema version";
    }
    return read_rows(*connection, reading, contents);
}

}  // namespace

std::span<const std::string_view> schema_migrations() {
    return migration_scripts;
}

Attempt<Contents> read_database(const std::filesystem::path& file, Reading reading) {
    // SQLite would take a file that is gone, or was cut to nothing, for a new database.
    std::error_code error;
    if (std::filesystem::file_size(file, error) <= 1 || error == std::errc::no_such_file_or_directory) {
        return Contents{.flaw = "the file is missing or empty", .incomplete = true};
    }
    Contents contents;
    return note_damage(read_into(file, reading, contents), contents).map([&] { return std::move(contents); });
}

bool is_unchanged_since(const std::filesystem::path& file, const std::filesystem::path& copy) {
    const std::uint32_t counter = read_header(copy, application_id_field);
    return counter != 0 && counter == read_header(file, change_counter_field);
}

Attempt<Database> Database::open(const std::filesystem::path& file,
                                 std::span<const std::string_view> migrations) {
    return Connection::open(file).and_then([&](Connection connection) {
        Database database(std::move(connection), file);
        return database.migrate(migrations).map([&database] { return std::move(database); });
    });
}

Attempt<> Database::migrate(std::span<const std::string_view> migrations) {
    // The default rollback journal with EXTRA keeps the last commit through a power cut; WAL need not.
    const auto version = connection_.run("PRAGMA synchronous = EXTRA").and_then([this] {
        return schema_version(connection_);
    });
    auto usable = version.and_then([&](auto found) { return check_header(file_, found, migrations.size()); });
    if (!usable || *version == std::ssize(migrations)) {
        return usable;
    }
    std::string script;
    for (const std::string_view migration : migrations.subspan(*version)) {
        script += fmt::format("{};", migration);
    }
    script += fmt::format("PRAGMA user_version = {}", migrations.size());
    return connection_.transaction([&] { return connection_.run(script); });
}

Attempt<> Database::write(const Changes& changes) {
    return connection_.transaction([&]() -> Attempt<> {
        for (const auto& [key, value] : changes) {
            auto written = value ? put(key, *value)
                                 : connection_.query("DELETE FROM entries WHERE collection = ? AND name = ?",
                                                     {key.collection, key.name});
            if (!written) {
                return written;
            }
        }
        return {};
    });
}

Attempt<> Database::fill(const Entries& entries) {
    return connection_.transaction([&]() -> Attempt<> {
        for (const auto& [key, value] : entries) {
            if (auto written = put(key, value); !written) {
                return written;
            }
        }
        return {};
    });
}

Attempt<> Database::put(const Key& key, std::string_view value) {
    return connection_.query(
        "INSERT OR REPLACE INTO entries (collection, name, value, checksum) VALUES (?, ?, ?, ?)",
        {key.collection, key.name, value, checksum_of(key, value)});
}

Attempt<> Database::copy_to(const std::filesystem::path& copy) {
    return connection_.query("VACUUM INTO ?", {utf8_of(copy)})
        .and_then([&] { return Connection::open(copy); })
        .and_then([this](Connection connection) {
            const auto counter = static_cast<std::int32_t>(read_header(file_, change_counter_field));
            return connection.run(fmt::format("PRAGMA application_id = {}", counter));
        });
}

}  // namespace parlor::storage
