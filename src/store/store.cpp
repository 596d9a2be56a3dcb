#include "store/store.hpp"

#include "store/set_aside.hpp"

namespace parlor::storage {

std::optional<std::string> Store::get(const Key& key) const {
    const auto found = entries_.find(key);
    if (found == entries_.end()) {
        return std::nullopt;
    }
    const std::string* stand_in = stand_in_for(key);
    return stand_in != nullptr ? *stand_in : found->second;
}

bool Store::holds_newer(const Key& key) const {
    return is_protected(key) && !entries_.contains(stand_in_key(key));
}

std::vector<std::pair<std::string, std::string>> Store::list(std::string_view collection) const {
    std::vector<std::pair<std::string, std::string>> values;
    for_each(collection,
             [&](const std::string& name, const std::string& value) { values.emplace_back(name, value); });
    return values;
}

void Store::for_each(std::string_view collection, const Visitor& visit) const {
    const Key first{std::string(collection), {}};
    const Key prefix = stand_in_key(first);
    const auto next = entries_.lower_bound(prefix);
    const bool has_stand_ins = next != entries_.end() && next->first.collection == prefix.collection &&
                               next->first.name.starts_with(prefix.name);
    for (auto entry = entries_.lower_bound(first);
         entry != entries_.end() && entry->first.collection == collection; ++entry) {
        const std::string* stand_in = has_stand_ins ? stand_in_for(entry->first) : nullptr;
        visit(entry->first.name, stand_in != nullptr ? *stand_in : entry->second);
    }
}

std::size_t Store::count(std::string_view collection) const {
    std::size_t values = 0;
    for_each(collection, [&](const std::string&, const std::string&) { ++values; });
    return values;
}

void Store::commit(Changes changes) {
    for (auto& [key, value] : changes) {
        if (!is_protected(key)) {
            write(key, std::move(value));
        } else if (value != entries_.at(key)) {
            write(stand_in_key(key), std::move(value));
        }
    }
}

void Store::set_aside(const Key& key) {
    auto value = get(key);
    if (value && !holds_newer(key)) {
        write(unused_key(entries_, set_aside_collection, key), std::move(value));
        erase(key);
    }
}

void Store::let_go(const Key& key) {
    if (const auto found = entries_.find(key); found != entries_.end() && !changed_.contains(key)) {
        std::string().swap(found->second);
    }
}

Changes Store::take_changes() {
    Changes changes;
    for (const Key& key : std::exchange(changed_, {})) {
        const auto found = entries_.find(key);
        changes.emplace_hint(changes.end(), key,
                             found == entries_.end() ? std::nullopt : std::optional(found->second));
    }
    return changes;
}

void Store::mark_all_changed() {
    for (const auto& [key, value] : entries_) {
        changed_.insert(key);
    }
}

bool Store::is_protected(const Key& key) const {
    const auto found = entries_.find(key);
    return is_newer_ && found != entries_.end() && is_newer_(key, found->second);
}

const std::string* Store::stand_in_for(const Key& key) const {
    const auto found = entries_.find(stand_in_key(key));
    return found != entries_.end() && is_protected(key) ? &found->second : nullptr;
}

void Store::write(const Key& key, std::optional<std::string> value) {
    const auto found = entries_.find(key);
    if (found == entries_.end() ? !value : value == found->second) {
        return;
    }
    changed_.insert(key);
    ++revision_;
    if (value) {
        entries_.insert_or_assign(key, std::move(*value));
    } else {
        entries_.erase(found);
    }
}

}  // namespace parlor::storage
