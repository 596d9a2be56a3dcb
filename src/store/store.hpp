#pragma once

#include <map>
#include <optional>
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
/// Reads are served from memory. On its own a store forgets everything when it goes, which suits
/// tests; a subclass makes it last by overriding `persist`.
class Store {
public:
    explicit Store(Entries entries = {}) : entries_(std::move(entries)) {}
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    virtual ~Store() = default;

    std::optional<std::string> get(const Key& key) const;

    /// The names and values of a collection, in order of name.
    std::vector<std::pair<std::string, std::string>> list(std::string_view collection) const;

    /// Applies `changes` as one transaction: a crash keeps all of them or none.
    void commit(Changes changes);

    void put(const Key& key, std::string value) { commit({{key, std::move(value)}}); }
    void erase(const Key& key) { commit({{key, std::nullopt}}); }

    /// Moves a value that cannot be read to the collection "set-aside", so that it is not overwritten.
    void set_aside(const Key& key);

protected:
    /// Receives each transaction that changed something.
    virtual void persist(const Changes& /*changes*/) {}

private:
    Entries entries_;
};

}  // namespace parlor::storage
