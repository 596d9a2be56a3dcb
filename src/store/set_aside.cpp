#include "store/set_aside.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace parlor::storage {
namespace {

constexpr std::array numbered_collections{set_aside_collection, damaged_collection, superseded_collection};

}  // namespace

Key stand_in_key(const Key& home) {
    return {std::string(stand_in_collection), fmt::format("{}/{}", home.collection, home.name)};
}

Key unused_key(const Entries& entries, std::string_view collection, const Key& home) {
    for (int number = 1;; ++number) {
        Key key{std::string(collection), fmt::format("{}/{}/{}", home.collection, home.name, number)};
        if (!entries.contains(key)) {
            return key;
        }
    }
}

std::optional<Key> home_of(const Key& key) {
    const bool numbered = std::ranges::count(numbered_collections, key.collection) > 0;
    if (!numbered && key.collection != stand_in_collection) {
        return std::nullopt;
    }
    const std::string path = numbered ? key.name.substr(0, key.name.rfind('/')) : key.name;
    const std::size_t slash = path.find('/');
    if (slash == std::string::npos) {
        return std::nullopt;
    }
    return Key{path.substr(0, slash), path.substr(slash + 1)};
}

bool holds(const Store& store, const Key& home, const std::string& value) {
    const Entries& entries = store.entries();
    for (const Key& key : {home, stand_in_key(home)}) {
        if (const auto found = entries.find(key); found != entries.end() && found->second == value) {
            return true;
        }
    }
    const std::string prefix = fmt::format("{}/{}/", home.collection, home.name);
    for (const std::string_view collection : numbered_collections) {
        for (auto entry = entries.lower_bound({std::string(collection), prefix});
             entry != entries.end() && entry->first.collection == collection &&
             entry->first.name.starts_with(prefix);
             ++entry) {
            if (entry->second == value && entry->first.name.find('/', prefix.size()) == std::string::npos) {
                return true;
            }
        }
    }
    return false;
}

void keep_aside(Store& store, std::string_view collection, const Key& home, const std::string& value) {
    if (!holds(store, home, value)) {
        store.put(unused_key(store.entries(), collection, home), value);
    }
}

}  // namespace parlor::storage
