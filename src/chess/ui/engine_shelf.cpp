#include "chess/play/engine_shelf.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include <unistd.h>

namespace parlor::chess {
namespace {

struct KnownEngine {
    std::string_view name;
    std::string_view file;
    std::string_view uci_switch = {};
};

constexpr std::array<KnownEngine, 11> known_engines{{
    {"Berserk", "berserk"},
    {"Ethereal", "ethereal-chess"},
    {"Ethereal", "ethereal"},
    {"Fairy-Stockfish", "fairy-stockfish"},
    {"Fruit", "fruit"},
    {"Glaurung", "glaurung"},
    {"GNU Chess", "gnuchess", "--uci"},
    {"Komodo", "komodo"},
    {"Leela Chess Zero", "lc0"},
    {"Stockfish", "stockfish"},
    {"Toga II", "toga2"},
}};

bool is_program(const std::filesystem::path& file) {
    std::error_code unreadable;
    return file.is_absolute() && is_regular_file(file, unreadable) && access(file.c_str(), X_OK) == 0;
}

}  // namespace

EngineShelf::EngineShelf(storage::Store& store, const std::string& machine,
                         std::vector<std::filesystem::path> folders)
    : store_(store), collection_("chess.engines." + machine), folders_(std::move(folders)) {}

std::vector<std::string> EngineShelf::names() const {
    std::vector<std::string> found;
    for (const auto& [name, program] : programs()) {
        found.push_back(name);
    }
    return found;
}

bool EngineShelf::is_added(const std::string& name) const {
    return store_.get({collection_, name}) && !installed().contains(name);
}

std::optional<std::string> EngineShelf::add(const std::string& name, const std::filesystem::path& program) {
    if (!is_program(program)) {
        return std::nullopt;
    }
    const Programs present = programs();
    std::string free = name;
    for (int number = 2; present.contains(free); ++number) {
        free = fmt::format("{} ({})", name, number);
    }
    const auto same = std::ranges::find(present, program, &Programs::value_type::second);
    std::string given = same == present.end() ? free : same->first;
    store_.put({collection_, given}, program.string());
    return given;
}

void EngineShelf::pick(const std::string& name) {
    if (const Programs present = programs(); present.contains(name)) {
        store_.put({collection_, name}, present.at(name).string());
    }
}

void EngineShelf::forget(const std::string& name) {
    store_.erase({collection_, name});
}

std::optional<EngineSpec> EngineShelf::spec_of(const std::string& name) const {
    const std::filesystem::path program = store_.get({collection_, name}).value_or("");
    if (!program.is_absolute()) {
        return std::nullopt;
    }
    EngineSpec spec;
    spec.command = {program.string()};
    const auto* known = std::ranges::find(known_engines, program.filename().string(), &KnownEngine::file);
    if (known != known_engines.end() && !known->uci_switch.empty()) {
        spec.command.emplace_back(known->uci_switch);
    }
    return spec;
}

EngineShelf::Programs EngineShelf::installed() const {
    Programs found;
    for (const std::filesystem::path& folder : folders_) {
        for (const KnownEngine& known : known_engines) {
            if (is_program(folder / known.file)) {
                found.emplace(known.name, folder / known.file);
            }
        }
    }
    return found;
}

EngineShelf::Programs EngineShelf::programs() const {
    Programs found = installed();
    for (const auto& [name, program] : store_.list(collection_)) {
        found.emplace(name, program);
    }
    return found;
}

std::vector<std::filesystem::path> engine_folders(const std::string& path_variable) {
    std::vector<std::filesystem::path> folders;
    std::istringstream entries(path_variable + ":/usr/local/games:/usr/games");
    for (std::string entry; std::getline(entries, entry, ':');) {
        if (entry.starts_with('/')) {
            folders.emplace_back(entry);
        }
    }
    return folders;
}

}  // namespace parlor::chess
