#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "native/storage/database.hpp"
#include "native/storage/shelf_folder.hpp"
#include "store/transaction.hpp"

namespace parlor::storage {

struct Loaded {
    Entries entries;
    /// What it took to get the entries.
    Repair repair = Repair::None;
    /// What is wrong with the database apart from its rows; empty if nothing is.
    std::string flaw;
    /// The rows that failed their checksums. Their bytes are among the entries, in `damaged_collection`.
    std::vector<Key> spoiled;
    /// Why the database could not be read or repaired, if so.
    std::optional<Fault> fault;
};

/// Where Parlor keeps its data unless it is told otherwise: `parlor` in `$XDG_DATA_HOME` or `~/.local/share`.
std::filesystem::path default_data_folder();

/// The folder with the player's database, its backup, and any damaged files that were set aside.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Reads everything, and changes nothing. Every sound row of a damaged database is read, and the backup
    /// makes up for the others.
    Loaded read();

    /// As `read`, and then keeps a damaged database under another name and writes a sound one. If the disk
    /// does not allow that yet, a later write makes the repair.
    Loaded load();

    /// Commits `changes`. After a fault the next call starts anew, so writing resumes when it can.
    /// A database that has been damaged since it was loaded is set aside and written anew.
    Attempt<> write(const Changes& changes);

    /// Replaces the backup in one step, and only with a copy that reads back whole.
    Attempt<> back_up();
    bool backup_is_behind() const { return backup_is_behind_; }

    /// Whether damage has been found and repaired since `load`, or since the last `take_repair`.
    bool has_new_repair() const { return repaired_; }
    bool take_repair() { return std::exchange(repaired_, false); }

    ShelfFolder shelf() const { return ShelfFolder(folder_); }
    std::filesystem::path database_file() const { return folder_ / "parlor.db"; }
    std::filesystem::path backup_file() const { return folder_ / "parlor.backup.db"; }

private:
    Loaded read_entries();
    bool is_new() const;
    Attempt<Contents> read_database_file() const;
    Attempt<Loaded> gather() const;
    Attempt<> connect();
    Attempt<> check_nothing_is_unread();
    /// Runs `work` on a sound database, and once more after a repair if it meets damage.
    Attempt<> with_repairs(const std::function<Attempt<>()>& work);
    Attempt<> repair();
    Attempt<> replace_database(const Entries& entries);
    void keep_copy(const std::filesystem::path& damaged) const;

    std::filesystem::path folder_;
    std::optional<Database> database_;
    /// With the backup, this makes up what the database should hold.
    Changes since_backup_;
    bool backup_is_behind_ = false;
    bool has_held_entries_ = false;
    bool read_failed_ = false;
    bool repair_owed_ = false;
    bool repaired_ = false;
    int repairs_ = 0;
};

}  // namespace parlor::storage
