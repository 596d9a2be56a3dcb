#include "native/storage/data_folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <system_error>

#include <fmt/format.h>

#include "store/set_aside.hpp"
#include "store/shelf.hpp"

namespace parlor::storage {
namespace {

namespace fs = std::filesystem;

/// In one sitting. A disk that keeps spoiling the file must not be filled with copies of it.
constexpr int most_repairs = 3;

/// Runs file operations, and turns what they throw into a fault.
template <class Operations>
Attempt<> with_files(const Operations& operations) {
    try {
        operations();
        return {};
    } catch (const fs::filesystem_error& error) {
        return refuse(fault_of(error.code()));
    }
}

/// SQLite takes a file of one byte for an empty one.
bool has_content(const fs::path& file) {
    std::error_code error;
    return fs::file_size(file, error) > 1 && !error;
}

fs::path journal_of(fs::path database) {
    return database += "-journal";
}

/// SQLite would play a journal that was left behind into the next file of that name.
void remove_database(const fs::path& file) {
    fs::remove(file);
    fs::remove(journal_of(file));
}

Attempt<> check_is_sound(const fs::path& file) {
    return read_database(file, Reading::CheckOnly).and_then([](const Contents& contents) -> Attempt<> {
        if (!contents.is_sound()) {
            return refuse(Fault{Fault::Kind::Damaged, "the file does not read back whole"});
        }
        return {};
    });
}

bool is_damage(const Attempt<>& attempt) {
    return !attempt && attempt.error().kind == Fault::Kind::Damaged;
}

fs::path unused_damaged_name(const fs::path& folder) {
    for (int number = 1;; ++number) {
        fs::path name = folder / fmt::format("parlor.damaged-{}.db", number);
        if (!fs::exists(name)) {
            return name;
        }
    }
}

/// Makes up from the backup for what a damaged database has lost.
Loaded salvage(Contents damaged, Entries backup) {
    Loaded loaded{.entries = std::move(damaged.entries), .repair = Repair::Salvaged, .flaw = damaged.flaw};
    if (damaged.incomplete) {
        if (!backup.empty()) {
            loaded.repair = Repair::RestoredBackup;
        } else if (loaded.entries.empty()) {
            loaded.repair = Repair::StartedAfresh;
        }
        loaded.entries.merge(backup);
    }
    for (auto& [key, bytes] : damaged.spoiled) {
        loaded.spoiled.push_back(key);
        loaded.entries.insert(backup.extract(key));
        loaded.entries.emplace(unused_key(loaded.entries, damaged_collection, key), std::move(bytes));
    }
    return loaded;
}

}  // namespace

fs::path default_data_folder() {
    const auto folder_in = [](const char* variable) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing in the program sets a variable
        const char* value = std::getenv(variable);
        return fs::path(value != nullptr ? value : "");
    };
    if (const fs::path data = folder_in("XDG_DATA_HOME"); data.is_absolute()) {
        return data / "parlor";
    }
    const fs::path home = folder_in("HOME");
    return (home.empty() ? "/" : home) / ".local/share/parlor";
}

Loaded DataFolder::read() {
    Loaded loaded = read_entries();
    shelf().list_into(loaded.entries);
    return loaded;
}

Loaded DataFolder::read_entries() {
    auto loaded = gather();
    read_failed_ = !loaded;
    if (loaded) {
        has_held_entries_ = !loaded->entries.empty();
        repair_owed_ = loaded->repair != Repair::None;
        return std::move(*loaded);
    }
    Fault fault = loaded.error();
    if (fault.kind != Fault::Kind::NewerVersion && !is_new()) {
        fault.kind = Fault::Kind::Unread;
    }
    return {.fault = fault};
}

Loaded DataFolder::load() {
    Loaded loaded = read_entries();
    if (!loaded.fault) {
        if (const auto ready = repair_owed_ ? replace_database(loaded.entries) : connect(); !ready) {
            loaded.fault = ready.error();
        }
    }
    shelf().list_into(loaded.entries);
    return loaded;
}

Attempt<> DataFolder::write(const Changes& changes) {
    Changes rows;
    std::ranges::copy_if(changes, std::inserter(rows, rows.end()),
                         [](const auto& change) { return !is_shelf_key(change.first) || !change.second; });
    // In this order, no row ever names a file that is not there.
    return check_nothing_is_unread()
        .and_then([&] { return shelf().add(changes); })
        .and_then([&] { return with_repairs([&] { return database_->write(rows); }); })
        .map([&] {
            shelf().remove(changes);
            for (auto& [key, value] : rows) {
                since_backup_.insert_or_assign(key, std::move(value));
            }
            backup_is_behind_ = true;
            has_held_entries_ = true;
        });
}

Attempt<> DataFolder::back_up() {
    const fs::path draft = folder_ / "parlor.backup.tmp";
    return with_repairs([&] {
               return with_files([&] { remove_database(draft); })
                   .and_then([&] { return database_->copy_to(draft); })
                   .and_then([&] { return check_is_sound(draft); })
                   .and_then([&] { return with_files([&] { fs::rename(draft, backup_file()); }); });
           })
        .map([this] {
            since_backup_.clear();
            backup_is_behind_ = false;
        });
}

bool DataFolder::is_new() const {
    return !has_content(database_file()) && !has_content(backup_file());
}

Attempt<Contents> DataFolder::read_database_file() const {
    auto contents = read_database(database_file());
    // A newer release can raise the version only by a commit. If there has been none, it is damage.
    if (!contents && contents.error().kind == Fault::Kind::NewerVersion &&
        is_unchanged_since(database_file(), backup_file())) {
        auto suspect = read_database(database_file(), Reading::DistrustVersion);
        const auto backup = read_database(backup_file());
        if (suspect && backup && !suspect->incomplete && suspect->entries == backup->entries) {
            return suspect;
        }
    }
    return contents;
}

Attempt<Loaded> DataFolder::gather() const {
    auto contents = read_database_file();
    if (!contents) {
        return refuse(contents.error());
    }
    if (contents->is_sound() || is_new()) {
        return Loaded{.entries = std::move(contents->entries)};
    }
    return read_database(backup_file()).map([&](Contents backup) {
        return salvage(std::move(*contents), std::move(backup.entries));
    });
}

Attempt<> DataFolder::connect() {
    if (database_) {
        return {};
    }
    std::error_code error;
    const bool blank =
        fs::file_size(database_file(), error) <= 1 || error == std::errc::no_such_file_or_directory;
    if (blank && (has_content(backup_file()) || has_held_entries_)) {
        return refuse(Fault{Fault::Kind::Damaged, "the file is missing or empty"});
    }
    return with_files([this] { fs::create_directories(folder_); })
        .and_then([this] { return Database::open(database_file()); })
        .map([this](Database database) { database_ = std::move(database); });
}

Attempt<> DataFolder::check_nothing_is_unread() {
    if (!read_failed_) {
        return {};
    }
    return gather().and_then([this](const Loaded& loaded) -> Attempt<> {
        if (!loaded.entries.empty()) {
            return refuse(Fault{Fault::Kind::Unread, "the file could not be read at the start"});
        }
        read_failed_ = false;
        return {};
    });
}

Attempt<> DataFolder::with_repairs(const std::function<Attempt<>()>& work) {
    const auto attempt = [&] { return connect().and_then(work); };
    auto done = repair_owed_ ? repair().and_then(attempt) : attempt();
    if (is_damage(done) && repairs_ < most_repairs) {
        ++repairs_;
        done = repair().and_then(attempt);
    }
    if (!done) {
        database_.reset();
    }
    return done;
}

Attempt<> DataFolder::repair() {
    repair_owed_ = true;
    database_.reset();
    return gather()
        .and_then([this](Loaded loaded) {
            for (const auto& [key, value] : since_backup_) {
                loaded.entries.erase(key);
                if (value) {
                    loaded.entries.emplace(key, *value);
                }
            }
            return replace_database(loaded.entries);
        })
        .map([this] { repaired_ = true; });
}

Attempt<> DataFolder::replace_database(const Entries& entries) {
    const fs::path draft = folder_ / "parlor.restore.tmp";
    // The damaged file stays in place until one rename replaces it, so a crash here only repeats the repair.
    return with_files([&] {
               fs::create_directories(folder_);
               remove_database(draft);
           })
        .and_then([&] { return Database::open(draft); })
        .and_then([&](Database fresh) { return fresh.fill(entries); })
        .and_then([&] {
            return with_files([&] {
                keep_copy(database_file());
                if (has_content(backup_file()) && is_damage(check_is_sound(backup_file()))) {
                    keep_copy(backup_file());
                }
                fs::remove(journal_of(database_file()));
                fs::rename(draft, database_file());
                repair_owed_ = false;
                backup_is_behind_ = true;
            });
        });
}

void DataFolder::keep_copy(const fs::path& damaged) const {
    if (fs::exists(damaged)) {
        // By way of a draft, or each try on a full disk would leave another part of a copy.
        const fs::path draft = folder_ / "parlor.damaged.tmp";
        fs::copy_file(damaged, draft, fs::copy_options::overwrite_existing);
        fs::rename(draft, unused_damaged_name(folder_));
    }
}

}  // namespace parlor::storage
