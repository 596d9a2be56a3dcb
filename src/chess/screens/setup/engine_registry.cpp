#include "chess/screens/setup/engine_registry.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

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

}  // namespace

EngineRegistry::EngineRegistry(storage::Store& store, const Programs* programs)
    : store_(store),
      programs_(programs),
      collection_("chess.engines." + (programs != nullptr ? programs->machine() : "")) {}

std::vector<std::string> EngineRegistry::names() const {
    std::vector<std::string> found;
    for (const auto& [name, path] : listed()) {
        found.push_back(name);
    }
    return found;
}

bool EngineRegistry::is_added(const std::string& name) const {
    return store_.contains({collection_, name}) && !installed().contains(name);
}

std::optional<std::string> EngineRegistry::add(const std::string& name, const std::string& path) {
    if (programs_ == nullptr || !programs_->is_program(path)) {
        return std::nullopt;
    }
    const Paths present = listed();
    std::string unused = name;
    for (int number = 2; present.contains(unused); ++number) {
        unused = fmt::format("{} ({})", name, number);
    }
    const auto same = std::ranges::find(present, path, &Paths::value_type::second);
    std::string given = same == present.end() ? unused : same->first;
    store_.put({collection_, given}, path);
    return given;
}

void EngineRegistry::pick(const std::string& name) {
    if (const Paths present = listed(); present.contains(name)) {
        store_.put({collection_, name}, present.at(name));
    }
}

void EngineRegistry::forget(const std::string& name) {
    store_.erase({collection_, name});
}

std::optional<std::vector<std::string>> EngineRegistry::command_of(const std::string& name) const {
    const std::string path = store_.get({collection_, name}).value_or("");
    if (programs_ == nullptr || !path.starts_with('/')) {
        return std::nullopt;
    }
    std::vector<std::string> command{path};
    const std::string_view file = std::string_view(path).substr(path.rfind('/') + 1);
    const auto known = std::ranges::find(known_engines, file, &KnownEngine::file);
    if (known != known_engines.end() && !known->uci_switch.empty()) {
        command.emplace_back(known->uci_switch);
    }
    return command;
}

EngineRegistry::Paths EngineRegistry::installed() const {
    Paths found;
    for (const KnownEngine& known : known_engines) {
        if (const auto path = programs_ != nullptr ? programs_->find(known.file) : std::nullopt) {
            found.emplace(known.name, *path);
        }
    }
    return found;
}

EngineRegistry::Paths EngineRegistry::listed() const {
    Paths found = installed();
    for (const auto& [name, path] : store_.list(collection_)) {
        found.emplace(name, path);
    }
    return found;
}

}  // namespace parlor::chess
