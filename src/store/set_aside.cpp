#include "store/set_aside.hpp"

#include <fmt/core.h>

namespace parlor::storage {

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
    const bool numbered = key.collection == set_aside_collection || key.collection == damaged_collection;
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

}  // namespace parlor::storage
