#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "host/host.hpp"
#include "store/store.hpp"

namespace parlor::chess {

/// The outside engines that the player can choose from, and the one place that turns a name into a program.
/// Nothing runs until the player has picked it on this machine, whatever a saved game names.
///
/// All its state is in the store, so make one wherever it is needed.
class EngineRegistry {
public:
    /// With no `programs`, there are no engines and none can be added.
    EngineRegistry(storage::Store& store, const Programs* programs);

    /// Of those installed and those added, in order. It searches the disk.
    std::vector<std::string> names() const;
    /// Whether it is listed only because the player added it.
    bool is_added(const std::string& name) const;

    /// Picks any program, and returns `name`, numbered if another program has it.
    /// Nothing if the file is not a program.
    std::optional<std::string> add(const std::string& name, const std::string& path);
    /// Allows one of `names` to run.
    void pick(const std::string& name);
    void forget(const std::string& name);

    /// The program and its arguments. Nothing unless it was picked.
    std::optional<std::vector<std::string>> command_of(const std::string& name) const;

private:
    /// By name.
    using Paths = std::map<std::string, std::string>;

    Paths installed() const;
    Paths listed() const;

    storage::Store& store_;
    const Programs* programs_;
    std::string collection_;
};

}  // namespace parlor::chess
