#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "store/store.hpp"

namespace parlor::storage {

/// Two different values for one key, both readable: the store's, and one that is being imported.
struct Clash {
    Store& store;
    const Key& key;
    const std::string& ours;
    const std::string& theirs;

    /// Each keeps the loser as superseded.
    void keep_ours() const;
    void take_theirs() const;
    /// Sets theirs aside, to be read back once the key is free.
    void keep_theirs_for_later() const;
};

/// How the values of a collection are read and merged.
struct Collection {
    /// One that ends in a dot stands for all that start with it.
    std::string_view name;
    /// Reads a value as the application would. Null if any text will do.
    Result<void> (*read)(const Key& key, std::string_view value) = nullptr;
    /// Null if the values have no versions.
    bool (*is_newer)(const Key& key, std::string_view value) = nullptr;
    /// It must lose nothing, and change nothing when it meets the same value again.
    void (*settle)(const Clash& clash) = [](const Clash& clash) { clash.keep_ours(); };
    /// Puts imported values whose keys are free. Null if they go in as they are.
    void (*add)(Store& store, Entries fresh) = nullptr;
    /// Only for a collection whose names are serial numbers: what an import orders its values by.
    std::int64_t (*serial_order)(std::string_view value) = nullptr;

    bool can_read(const Key& key, std::string_view value) const {
        return read == nullptr || read(key, value);
    }
};

using Collections = std::span<const Collection>;

/// Null for one that this release does not know.
const Collection* find_collection(Collections collections, std::string_view name);

/// Serial numbers have equal width, so that the order of names is the order of numbers.
std::string serial_name(std::uint64_t number);

/// Both lists in one. Each keeps its own order even where `order_of` disagrees, as after a clock went back.
/// Of equals, `first` goes first.
template <class Item, class Order>
std::vector<Item> interleave(std::vector<Item> first, std::vector<Item> second, const Order& order_of) {
    std::vector<Item> all;
    auto other = second.begin();
    for (Item& item : first) {
        while (other != second.end() && std::invoke(order_of, *other) < std::invoke(order_of, item)) {
            all.push_back(std::move(*other++));
        }
        all.push_back(std::move(item));
    }
    all.insert(all.end(), std::make_move_iterator(other), std::make_move_iterator(second.end()));
    return all;
}

struct Unreadable {
    Key key;
    std::string cause;
};

struct Inspection {
    std::size_t read = 0;
    std::vector<Unreadable> unreadable;
};

/// Reads every entry. One that the application does not read, such as one that is set aside, passes.
Inspection inspect(const Entries& entries, Collections collections);

}  // namespace parlor::storage
