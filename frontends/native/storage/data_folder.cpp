#include "native/storage/data_folder.hpp"

#include <system_error>

#include <fmt/core.h>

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
        const bool full =
            error.code() == std::errc::no_space_on_device || error.code() == std::errc::file_too_large;
        return refuse(Fault{full ? Fault::Kind::DiskFull : Fault::Kind::ReadOnly, error.code().message()});
    }
}

bool has_content(const fs::path& file) {
    std::error_code error;
    return fs::file_size(file, error) > 0 && !error;
}

Attempt<Entries> read_whole(const fs::path& file) {
    if (!has_content(file)) {
        return refuse(Fault{Fault::Kind::Damaged, "the file is missing or empty"});
    }
    return Database::open(file).and_then([](Database database) { return database.read_all(); });
}

fs::path journal_of(fs::path database) {
    return database += "-journal";
}

/// SQLite would play a journal that was left behind into the next file of that name.
void remove_database(const fs::path& file) {
    fs::remove(file);
    fs::remove(journal_of(file));
}

void apply_changes(const Changes& changes, Entries& entries) {
    for (const auto& [key, value] : changes) {
        entries.erase(key);
        if (value) {
            entries.emplace(key, *value);
        }
    }
}

bool is_damage(const Fault& fault) {
    return fault.kind == Fault::Kind::Damaged;
}

fs::path unused_damaged_name(const fs::path& folder) {
    for (int number = 1;; ++number) {
        fs::path name = folder / fmt::format("parlor.damaged-{}.db", number);
        if (!fs::exists(name)) {
            return name;
        }
    }
}

}  // namespace

Loaded DataFolder::load() {
    auto entries = read_entries();
    if (entries) {
        contents_ = *entries;
        return {.entries = std::move(*entries)};
    }
    if (is_damage(entries.error())) {
        entries = read_whole(backup_file());
    }
    if (!entries && !is_damage(entries.error())) {
        load_failed_ = true;
        Fault fault = entries.error();
        if (fault.kind != Fault::Kind::NewerVersion && has_content(database_file())) {
            fault.kind = Fault::Kind::Unread;
        }
        return {.fault = fault};
    }
    contents_ = entries.value_or(Entries{});
    const auto repaired = repair();
    repaired_ = false;
    return {.entries = *contents_,
            .repair = entries ? Repair::RestoredBackup : Repair::StartedAfresh,
            .fault = repaired ? std::nullopt : std::optional(repaired.error())};
}

Loaded DataFolder::read() {
    auto entries = read_entries();
    load_failed_ = true;
    return entries ? Loaded{.entries = std::move(*entries)} : Loaded{.fault = entries.error()};
}

Attempt<Entries> DataFolder::read_entries() {
    auto entries = connect().and_then([this] { return database_->read_all(); });
    if (!entries) {
        database_.reset();
    }
    return entries;
}

Attempt<> DataFolder::write(const Changes& changes) {
    auto written = check_nothing_is_unread().and_then(
        [&] { return with_repairs([&] { return database_->write(changes); }); });
    backup_is_behind_ = true;
    if (written && contents_) {
        apply_changes(changes, *contents_);
    }
    return written;
}

Attempt<> DataFolder::back_up() {
    const fs::path draft = folder_ / "parlor.backup.tmp";
    return with_repairs([&] {
        return with_files([&] { remove_database(draft); })
            .and_then([&] { return database_->copy_to(draft); })
            .and_then([&] { return read_whole(draft); })
            .and_then([&](const Entries&) {
                return with_files([&] {
                    fs::rename(draft, backup_file());
                    backup_is_behind_ = false;
                });
            });
    });
}

Attempt<> DataFolder::connect() {
    if (database_) {
        return {};
    }
    // SQLite takes a file that is gone, or was cut to nothing, for a new database.
    std::error_code error;
    const bool blank =
        fs::file_size(database_file(), error) <= 1 || error == std::errc::no_such_file_or_directory;
    if (blank && (has_content(backup_file()) || (contents_ && !contents_->empty()))) {
        return refuse(Fault{Fault::Kind::Damaged, "the file is missing or empty"});
    }
    return with_files([this] { fs::create_directories(folder_); })
        .and_then([this] { return Database::open(database_file()); })
        .map([this](Database database) { database_ = std::move(database); });
}

Attempt<> DataFolder::check_nothing_is_unread() {
    if (!load_failed_) {
        return {};
    }
    return read_entries().and_then([this](const Entries& entries) -> Attempt<> {
        if (!entries.empty()) {
            return refuse(Fault{Fault::Kind::Unread, "the file could not be read at the start"});
        }
        load_failed_ = false;
        contents_.emplace();
        return {};
    });
}

Attempt<> DataFolder::with_repairs(const std::function<Attempt<>()>& work) {
    const auto attempt = [&] { return connect().and_then(work); };
    auto done = repair_owed_ ? repair().and_then(attempt) : attempt();
    if (!done && is_damage(done.error()) && contents_ && repairs_ < most_repairs) {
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
    const fs::path draft = folder_ / "parlor.restore.tmp";
    // The damaged file stays in place until one rename replaces it, so a crash here only repeats the repair.
    return with_files([&] {
               fs::create_directories(folder_);
               remove_database(draft);
           })
        .and_then([&] { return Database::open(draft); })
        .and_then([this](Database fresh) { return fresh.write({contents_->begin(), contents_->end()}); })
        .and_then([&] {
            return with_files([&] {
                keep_copy(database_file());
                if (const auto backup = read_whole(backup_file());
                    !backup && is_damage(backup.error()) && has_content(backup_file())) {
                    fs::rename(backup_file(), unused_damaged_name(folder_));
                }
                fs::remove(journal_of(database_file()));
                fs::rename(draft, database_file());
                repair_owed_ = false;
                repaired_ = true;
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
