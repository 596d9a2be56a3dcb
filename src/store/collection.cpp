#include "store/collection.hpp"

#include <algorithm>

#include "store/set_aside.hpp"

namespace parlor::storage {

void Clash::keep_ours() const {
    keep_aside(store, superseded_collection, key, theirs);
}

void Clash::take_theirs() const {
    store.put(key, theirs);
    keep_aside(store, superseded_collection, key, ours);
}

void Clash::keep_theirs_for_later() const {
    keep_aside(store, set_aside_collection, key, theirs);
}

const Collection* find_collection(Collections collections, std::string_view name) {
    const auto found = std::ranges::find_if(collections, [name](const Collection& collection) {
        return collection.name.ends_with('.') ? name.starts_with(collection.name) : name == collection.name;
    });
    return found == collections.end() ? nullptr : &*found;
}

std::string serial_name(std::uint64_t number) {
    return fmt::format("{:010}", number);
}

Inspection inspect(const Entries& entries, Collections collections) {
    Inspection inspection;
    for (const auto& [key, value] : entries) {
        const Key home = key.collection == stand_in_collection ? home_of(key).value_or(key) : key;
        const Collection* collection = find_collection(collections, home.collection);
        const auto read = collection != nullptr && collection->read != nullptr ? collection->read(home, value)
                                                                               : Result<void>();
        if (read) {
            ++inspection.read;
        } else {
            inspection.unreadable.push_back({key, read.error().message});
        }
    }
    return inspection;
}

}  // namespace parlor::storage
