#include "store/store.hpp"

#include <fmt/core.h>

namespace parlor::storage {

std::optional<std::string> Store::get(const Key& key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::pair<std::string, std::string>> Store::list(std::string_view collection) const {
    std::vector<std::pair<std::string, std::string>> values;
    for (auto entry = entries_.lower_bound({std::string(collection), {}});
         entry != entries_.end() && entry->first.collection == collection; ++entry) {
        values.emplace_back(entry->first.name, entry->second);
    }
    return values;
}

void Store::commit(Changes changes) {
    std::erase_if(changes, [this](const auto& change) { return get(change.first) == change.second; });
    for (const auto& [key, value] : changes) {
        if (value) {
            entries_.insert_or_assign(key, *value);
        } else {
            entries_.erase(key);
        }
    }
    if (!changes.empty()) {
        persist(changes);
    }
}

void Store::set_aside(const Key& key) {
    const auto value = get(key);
    if (!value) {
        return;
    }
    Key place{"set-aside", {}};
    int number = 0;
    do {
        place.name = fmt::format("{}/{}/{}", key.collection, key.name, ++number);
    } while (entries_.contains(place));
    commit({{key, std::nullopt}, {place, value}});
}

}  // namespace parlor::storage
