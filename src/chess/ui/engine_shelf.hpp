#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "native/engines/uci_engine.hpp"
#include "store/store.hpp"

namespace parlor::chess {

/// The outside engines that the player can choose from, and the one place that turns a name into a program.
/// Nothing runs until the player has picked it on this machine, whatever a saved game names.
class EngineShelf {
public:
    /// `machine` tells this computer from others that the store may have been copied from.
    /// Well-known engines are looked for in `folders`, first to last.
    EngineShelf(storage::Store& store, const std::string& machine,
                std::vector<std::filesystem::path> folders);

    /// Of those installed and those added, in order.
    std::vector<std::string> names() const;
    /// Whether it is on the shelf only because the player put it there.
    bool is_added(const std::string& name) const;

    /// Picks any program, and returns `name`, numbered if another program has it.
    /// Nothing if the file is not a program.
    std::optional<std::string> add(const std::string& name, const std::filesystem::path& program);
    /// Allows one of `names` to run.
    void pick(const std::string& name);
    void forget(const std::string& name);

    /// Nothing unless it was picked.
    std::optional<EngineSpec> spec_of(const std::string& name) const;

private:
    using Programs = std::map<std::string, std::filesystem::path>;

    Programs installed() const;
    Programs programs() const;

    storage::Store& store_;
    std::string collection_;
    std::vector<std::filesystem::path> folders_;
};

/// The absolute folders of a PATH variable, and then those where distributions put games.
std::vector<std::filesystem::path> engine_folders(const std::string& path_variable);

}  // namespace parlor::chess
