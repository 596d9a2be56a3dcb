#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <utility>

#include "native/storage/database.hpp"
#include "store/transaction.hpp"

namespace parlor::storage {

struct Loaded {
    Entries entries;
    Repair repair = Repair::None;
    /// Why the database could not be read or repaired, if so.
    std::optional<Fault> fault;
};

/// The folder with the player's database, its backup, and any damaged files that were set aside.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Reads everything. A damaged database is kept under another name and replaced by the backup; if the
    /// disk does not allow that yet, the backup is read all the same, and a later write makes the repair.
    Loaded load();

    /// Reads everything and repairs nothing, for when another program owns the folder.
    Loaded read();

    /// Commits `changes`. After a fault the next call starts anew, so writing resumes when it can.
    /// A database that has been damaged since it was loaded is set aside and written anew.
    Attempt<> write(const Changes& changes);

    /// Replaces the backup in one step, and only with a copy that reads back whole.
    Attempt<> back_up();
    bool backup_is_behind() const { return backup_is_behind_; }

    /// Whether damage has been found and repaired since `load`, or since the last call.
    bool has_new_repair() const { return repaired_; }
    bool take_repair() { return std::exchange(repaired_, false); }

    std::filesystem::path database_file() const { return folder_ / "parlor.db"; }
    std::filesystem::path backup_file() const { return folder_ / "parlor.backup.db"; }

private:
    Attempt<> connect();
    Attempt<Entries> read_entries();
    Attempt<> check_nothing_is_unread();
    /// Runs `work` on a sound database, and once more after a repair if it meets damage.
    Attempt<> with_repairs(const std::function<Attempt<>()>& work);
    /// Replaces the database by one that holds `contents_`.
    Attempt<> repair();
    void keep_copy(const std::filesystem::path& damaged) const;

    std::filesystem::path folder_;
    std::optional<Database> database_;
    /// What the database should hold, once that is known.
    std::optional<Entries> contents_;
    bool load_failed_ = false;
    bool repair_owed_ = false;
    bool repaired_ = false;
    bool backup_is_behind_ = false;
    int repairs_ = 0;
};

}  // namespace parlor::storage
