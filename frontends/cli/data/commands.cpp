#include "cli/data/commands.hpp"

#include <cerrno>
#include <fstream>
#include <ostream>
#include <system_error>

#include <nlohmann/json.hpp>

#include "app/data/collections.hpp"
#include "native/posix/folder_lock.hpp"
#include "native/storage/data_folder.hpp"
#include "store/backup_file.hpp"
#include "store/merge.hpp"
#include "store/shelf.hpp"

namespace parlor::data::cli {
namespace {

namespace fs = std::filesystem;
using storage::Fault;

tl::unexpected<Error> folder_error(const fs::path& folder, const Fault& fault) {
    if (fault.kind == Fault::Kind::InUse) {
        return fail("Parlor is open with the data in {}; close it, or import from Options > your data",
                    folder.string());
    }
    return fail("cannot use the data in {}: {}", folder.string(), fault.detail);
}

storage::Loaded read_folder(const fs::path& folder, const Streams& streams) {
    std::error_code ignored;
    if (const fs::file_status status = fs::status(folder, ignored); !fs::is_directory(status)) {
        if (fs::exists(status)) {
            return {.fault = Fault{Fault::Kind::Other, "it is not a folder"}};
        }
        streams.err << "parlor-data: nothing is stored in " << folder.string() << '\n';
    }
    storage::DataFolder disk(folder);
    storage::Loaded loaded = disk.read();
    disk.shelf().read_into(loaded.entries);
    return loaded;
}

void warn_of_damage(const storage::Loaded& loaded, const Streams& streams) {
    if (loaded.repair != storage::Repair::None) {
        streams.err
            << "parlor-data: the database is damaged; using what is left of it and of parlor.backup.db\n";
    }
}

void warn_of_damaged_shelf(const storage::Entries& entries, const Streams& streams) {
    for (const auto& [key, value] : entries) {
        if (storage::is_shelf_key(key) && storage::digest_of(value) != key.name) {
            streams.err
                << "parlor-data: shelf/" << key.name
                << " is damaged or missing, so some imported games or puzzles are not in this backup\n";
        }
    }
}

/// A value that the backup made up for is not counted as read, as it is not what was stored.
storage::Inspection inspect_folder(storage::Loaded loaded) {
    for (const storage::Key& key : loaded.spoiled) {
        loaded.entries.erase(key);
    }
    storage::Inspection inspection = inspect(loaded.entries, collections());
    for (const storage::Key& key : loaded.spoiled) {
        --inspection.read;  // Its bytes are among the entries, under another key.
        inspection.unreadable.push_back({key, "it does not match its checksum"});
    }
    if (loaded.fault || !loaded.flaw.empty()) {
        inspection.unreadable.push_back(
            {{"", "parlor.db"}, loaded.fault ? loaded.fault->detail : loaded.flaw});
    }
    return inspection;
}

Result<storage::Entries> read_backup_file(const std::string& file, const Streams& streams) {
    std::ifstream opened;
    if (file != "-") {
        // libc++ would read it as an empty file.
        if (std::error_code ignored; fs::is_directory(file, ignored)) {
            return fail("{}: a folder cannot be read as a file", file);
        }
        opened.open(file, std::ios::binary);
        if (!opened) {
            return fail("cannot open {}: {}", file, std::generic_category().message(errno));
        }
    }
    return storage::read_backup(file == "-" ? streams.in : opened).map_error([&](const auto& error) {
        return Error{fmt::format("{}: {}", file == "-" ? "standard input" : file, error.message)};
    });
}

}  // namespace

Result<void> check_data(const fs::path& folder, const Streams& streams) {
    const storage::Inspection inspection = inspect_folder(read_folder(folder, streams));
    using Json = nlohmann::ordered_json;
    Json json{{"read", inspection.read}, {"unreadable", Json::array()}};
    for (const auto& [key, cause] : inspection.unreadable) {
        json["unreadable"].push_back({{"collection", key.collection}, {"name", key.name}, {"cause", cause}});
    }
    streams.out << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
    if (!inspection.unreadable.empty()) {
        return fail("some of the data in {} cannot be read", folder.string());
    }
    return {};
}

Result<void> export_data(const fs::path& folder, const Streams& streams) {
    const storage::Loaded loaded = read_folder(folder, streams);
    if (loaded.fault) {
        return folder_error(folder, *loaded.fault);
    }
    warn_of_damage(loaded, streams);
    warn_of_damaged_shelf(loaded.entries, streams);
    return storage::encode_backup(loaded.entries)
        .map([&](const std::string& text) { streams.out << text; })
        .map_error([](const storage::BackupError& error) { return Error{error.message}; });
}

Result<void> import_data(const fs::path& folder, const std::string& file, const Streams& streams) {
    auto theirs = read_backup_file(file, streams);
    if (!theirs) {
        return refuse(theirs.error());
    }
    storage::FolderLock lock(folder);
    if (const auto claimed = lock.claim(); !claimed) {
        return folder_error(folder, claimed.error());
    }
    storage::DataFolder disk(folder);
    storage::Loaded loaded = disk.load();
    if (loaded.fault) {
        return folder_error(folder, *loaded.fault);
    }
    warn_of_damage(loaded, streams);
    disk.shelf().read_into(loaded.entries);

    storage::Store store(std::move(loaded.entries));
    protect_newer(store, collections());
    const storage::MergeSummary summary = merge(store, std::move(*theirs), collections());
    if (const storage::Changes changes = store.take_changes(); !changes.empty()) {
        if (const auto written = disk.write(changes); !written) {
            return folder_error(folder, written.error());
        }
    }
    if (disk.backup_is_behind() && !disk.back_up()) {
        streams.err << "parlor-data: the import is saved, but parlor.backup.db could not be renewed\n";
    }
    const nlohmann::ordered_json json{
        {"added", summary.added}, {"combined", summary.combined}, {"known", summary.known}};
    streams.out << json.dump() << '\n';
    return {};
}

}  // namespace parlor::data::cli
