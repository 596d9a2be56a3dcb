#include "storage/data_folder.hpp"

#include <system_error>

#include <fmt/core.h>

namespace parlor::storage {
namespace {

namespace fs = std::filesystem;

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

Attempt<> check_whole(const fs::path& file) {
    if (!has_content(file)) {
        return refuse(Fault{Fault::Kind::Damaged, "the file is missing or empty"});
    }
    return Database::open(file).and_then(
        [](Database database) { return database.read_all().map([](const Entries&) {}); });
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
    Loaded loaded;
    auto entries = read();
    if (!entries && entries.error().kind == Fault::Kind::Damaged) {
        entries = recover().and_then([&](Recovery recovery) {
            loaded.recovery = recovery;
            return read();
        });
    }
    if (entries) {
        loaded.entries = std::move(*entries);
    } else {
        loaded.fault = entries.error();
    }
    return loaded;
}

Attempt<Entries> DataFolder::read() {
    auto entries = connect().and_then([this] { return database_->read_all(); });
    if (!entries) {
        database_.reset();
    }
    return entries;
}

Attempt<> DataFolder::write(const Changes& changes) {
    auto written = connect().and_then([&] { return database_->write(changes); });
    if (!written) {
        database_.reset();
    }
    return written;
}

Attempt<> DataFolder::back_up() {
    const fs::path draft = folder_ / "parlor.backup.tmp";
    return with_files([&] { fs::remove(draft); })
        .and_then([this] { return connect(); })
        .and_then([&] { return database_->copy_to(draft); })
        .and_then([&] { return check_whole(draft); })
        .and_then([&] { return with_files([&] { fs::rename(draft, backup_file()); }); });
}

Attempt<> DataFolder::connect() {
    if (database_) {
        return {};
    }
    // SQLite takes a file that was cut to nothing for a new database; a backup shows that it is not.
    std::error_code ignored;
    if (fs::exists(database_file(), ignored) && fs::file_size(database_file(), ignored) <= 1 &&
        has_content(backup_file())) {
        return refuse(Fault{Fault::Kind::Damaged, "the file is empty"});
    }
    return with_files([this] { fs::create_directories(folder_); })
        .and_then([this] { return Database::open(database_file()); })
        .map([this](Database database) { database_ = std::move(database); });
}

Attempt<Recovery> DataFolder::recover() {
    const bool restorable = check_whole(backup_file()).has_value();
    // The damaged file stays in place until one rename replaces it, so a crash here only repeats the repair.
    return with_files([&] {
               fs::copy_file(database_file(), unused_damaged_name(folder_));
               if (restorable) {
                   const fs::path draft = folder_ / "parlor.restore.tmp";
                   fs::copy_file(backup_file(), draft, fs::copy_options::overwrite_existing);
                   fs::rename(draft, database_file());
                   return;
               }
               if (fs::exists(backup_file())) {
                   fs::rename(backup_file(), unused_damaged_name(folder_));
               }
               fs::remove(database_file());
           })
        .map([restorable] { return restorable ? Recovery::RestoredBackup : Recovery::StartedAfresh; });
}

}  // namespace parlor::storage
