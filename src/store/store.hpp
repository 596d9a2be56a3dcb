#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace parlor::storage {

/// Where a value is kept, such as {"chess.autosaves", "single"}.
struct Key {
    std::string collection;
    std::string name;

    auto operator<=>(const Key&) const = default;
};

using Entries = std::map<Key, std::string>;

/// New values for some keys. No value means that the key is erased.
using Changes = std::map<Key, std::optional<std::string>>;

/// Everything that the player keeps, as text that the store does not look inside.
///
/// Reads are served from memory. The store lasts only if its owner passes `take_changes()` to a disk.
///
/// A value that a newer release wrote is never moved, replaced or deleted. What is written to its key is
/// kept beside it as a stand-in, which reads return in its place until the stand-in is erased.
class Store {
public:
    using IsNewer = std::function<bool(const Key& key, std::string_view value)>;
    using Visitor = std::function<void(const std::string& name, const std::string& value)>;

    Store() = default;
    explicit Store(Entries entries) : entries_(std::move(entries)) {}
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Says how to tell a value from a newer release. Until then the store knows of none.
    void protect(IsNewer is_newer) { is_newer_ = std::move(is_newer); }

    std::optional<std::string> get(const Key& key) const;
    bool contains(const Key& key) const { return entries_.contains(key); }
    /// Whether the key has a value from a newer release, with a stand-in or without.
    bool is_protected(const Key& key) const;
    /// Whether `get` gives a value from a newer release.
    bool holds_newer(const Key& key) const;

    /// The names and values of a collection, in order of name.
    std::vector<std::pair<std::string, std::string>> list(std::string_view collection) const;
    /// As `list`, without copying. `visit` must not change the store.
    void for_each(std::string_view collection, const Visitor& visit) const;
    std::size_t count(std::string_view collection) const;

    void commit(Changes changes);
    void put(const Key& key, std::string value) { commit({{key, std::move(value)}}); }
    void erase(const Key& key) { commit({{key, std::nullopt}}); }

    /// Moves a value that cannot be read to the collection "set-aside", so that it is not overwritten.
    void set_aside(const Key& key);

    /// Empties a value in memory alone, unless it has a change waiting. It is for the shelf.
    void let_go(const Key& key);

    /// All that changed since the last call. Written as one transaction, a crash keeps all of it or none.
    Changes take_changes();
    /// Makes the next `take_changes` give every entry, for a disk that has lost them.
    void mark_all_changed();

    /// Rises with every change.
    std::uint64_t revision() const { return revision_; }

    /// Exactly what the disk should hold, with stand-ins under their own keys.
    const Entries& entries() const { return entries_; }

private:
    const std::string* stand_in_for(const Key& key) const;
    void write(const Key& key, std::optional<std::string> value);

    Entries entries_;
    std::set<Key> changed_;
    std::uint64_t revision_ = 0;
    IsNewer is_newer_;
};

}  // namespace parlor::storage
