#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "storage/database.hpp"

namespace parlor::storage {

/// What was done about a damaged database.
enum class Recovery : std::uint8_t { NotNeeded, RestoredBackup, StartedAfresh };

struct Loaded {
    Entries entries;
    Recovery recovery = Recovery::NotNeeded;
    /// Why nothing could be read, if so.
    std::optional<Fault> fault;
};

/// The folder with the player's database, its backup, and any damaged files that were set aside.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Reads everything. A damaged database is kept under another name and replaced by the backup.
    Loaded load();

    /// Reads everything and repairs nothing, for when another program owns the folder.
    Attempt<Entries> read();

    /// Commits `changes`. After a fault the next call starts anew, so writing resumes when it can.
    Attempt<> write(const Changes& changes);

    /// Replaces the backup in one step, and only with a copy that reads back whole.
    Attempt<> back_up();

    std::filesystem::path database_file() const { return folder_ / "parlor.db"; }
    std::filesystem::path backup_file() const { return folder_ / "parlor.backup.db"; }

private:
    Attempt<> connect();
    Attempt<Recovery> recover();

    std::filesystem::path folder_;
    std::optional<Database> database_;
};

}  // namespace parlor::storage
