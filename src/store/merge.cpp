#include "store/merge.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "store/set_aside.hpp"

namespace parlor::storage {
namespace {

/// The readable values of a collection that is named by serial numbers, in their order.
using Series = std::vector<std::pair<std::string, std::string>>;

class Merger {
public:
    Merger(Store& store, Collections collections) : store_(store), collections_(collections) {}

    /// All of `theirs` are of one collection.
    void merge_collection(Entries theirs);
    void merge_value(const Key& key, const std::string& theirs);
    /// For a value that the other side kept out of the way.
    void carry(const Key& key, const std::string& theirs);

    const MergeSummary& summary() const { return summary_; }

private:
    void settle(const Clash& clash) const;
    void merge_series(const Collection& collection, Series theirs);

    Store& store_;
    Collections collections_;
    MergeSummary summary_;
};

void Merger::merge_collection(Entries theirs) {
    const Collection* collection = find_collection(collections_, theirs.begin()->first.collection);
    const bool is_series = collection != nullptr && collection->serial_order != nullptr;
    const bool adds_its_own = collection != nullptr && collection->add != nullptr;
    Series series;
    Entries fresh;
    for (auto& [key, value] : theirs) {
        if (is_series && collection->can_read(key, value)) {
            series.emplace_back(key.name, std::move(value));
        } else if (adds_its_own && !store_.contains(key) && !holds(store_, key, value)) {
            fresh.emplace_hint(fresh.end(), key, std::move(value));
        } else {
            merge_value(key, value);
        }
    }
    if (is_series) {
        merge_series(*collection, std::move(series));
    } else if (!fresh.empty()) {
        summary_.added += fresh.size();
        collection->add(store_, std::move(fresh));
    }
}

void Merger::merge_value(const Key& key, const std::string& theirs) {
    if (holds(store_, key, theirs)) {
        ++summary_.known;
    } else if (const auto ours = store_.get(key)) {
        const std::uint64_t before = store_.revision();
        settle({store_, key, *ours, theirs});
        ++(store_.revision() == before ? summary_.known : summary_.combined);
    } else {
        store_.put(key, theirs);
        ++summary_.added;
    }
}

void Merger::carry(const Key& key, const std::string& theirs) {
    const std::uint64_t before = store_.revision();
    const Key home = home_of(key).value_or(key);
    if (store_.get(key) != theirs && !holds(store_, home, theirs)) {
        store_.put(store_.contains(key) ? unused_key(store_.entries(), key.collection, home) : key, theirs);
    }
    ++(store_.revision() == before ? summary_.known : summary_.added);
}

void Merger::settle(const Clash& clash) const {
    const Collection* collection = find_collection(collections_, clash.key.collection);
    if (collection == nullptr || !collection->can_read(clash.key, clash.theirs)) {
        clash.keep_theirs_for_later();
    } else if (!collection->can_read(clash.key, clash.ours)) {
        store_.set_aside(clash.key);
        store_.put(clash.key, clash.theirs);
    } else {
        collection->settle(clash);
    }
}

void Merger::merge_series(const Collection& collection, Series theirs) {
    const auto key_of = [&](std::string name) { return Key{std::string(collection.name), std::move(name)}; };
    Series ours = store_.list(collection.name);
    std::set<std::string> known;
    std::erase_if(ours, [&](const auto& entry) {
        const Key key = key_of(entry.first);
        known.insert(entry.second);
        return !collection.can_read(key, store_.entries().at(key));
    });
    summary_.known += std::erase_if(theirs, [&](const auto& entry) { return known.contains(entry.second); });
    summary_.added += theirs.size();
    if (theirs.empty()) {
        return;
    }
    for (const auto& [name, value] : ours) {
        store_.erase(key_of(name));
    }
    const bool keeps_names = store_.count(collection.name) == 0 && ours.empty();
    const Series all = interleave(std::move(theirs), std::move(ours),
                                  [&](const auto& entry) { return collection.serial_order(entry.second); });
    std::uint64_t number = 0;
    for (const auto& [name, value] : all) {
        Key key = key_of(keeps_names ? name : serial_name(++number));
        while (store_.contains(key)) {
            key.name = serial_name(++number);
        }
        store_.put(key, value);
    }
}

/// Removes the entries of the first collection in `entries`.
Entries take_first_collection(Entries& entries) {
    Entries taken;
    const std::string collection = entries.begin()->first.collection;
    while (!entries.empty() && entries.begin()->first.collection == collection) {
        taken.insert(taken.end(), entries.extract(entries.begin()));
    }
    return taken;
}

/// An earlier release wrote them beside values that it could not read, and that this one can.
void merge_stand_ins(Store& store, Collections collections) {
    for (const auto& [name, value] : store.list(stand_in_collection)) {
        const Key key{std::string(stand_in_collection), name};
        if (const auto home = home_of(key);
            home && !store.is_protected(*home) && find_collection(collections, home->collection) != nullptr) {
            store.erase(key);
            Merger(store, collections).merge_value(*home, value);
        }
    }
}

void read_back(Store& store, Collections collections) {
    for (const auto& [name, value] : store.list(set_aside_collection)) {
        const Key key{std::string(set_aside_collection), name};
        const auto home = home_of(key);
        if (!home || store.contains(*home)) {
            continue;
        }
        if (const Collection* collection = find_collection(collections, home->collection);
            collection != nullptr && collection->can_read(*home, value)) {
            store.commit({{key, std::nullopt}, {*home, value}});
        }
    }
}

}  // namespace

void protect_newer(Store& store, Collections collections) {
    store.protect([collections](const Key& key, std::string_view value) {
        const Collection* collection = find_collection(collections, key.collection);
        return collection != nullptr && collection->is_newer != nullptr && collection->is_newer(key, value);
    });
}

void prepare(Store& store, Collections collections) {
    protect_newer(store, collections);
    merge_stand_ins(store, collections);
    read_back(store, collections);
}

MergeSummary merge(Store& store, Entries theirs, Collections collections) {
    Merger merger(store, collections);
    // These go last, so that they take no key from the value that had it on the other side.
    Entries displaced;
    for (auto entry = theirs.begin(); entry != theirs.end();) {
        if (const auto current = entry++; home_of(current->first)) {
            displaced.insert(theirs.extract(current));
        }
    }
    while (!theirs.empty()) {
        merger.merge_collection(take_first_collection(theirs));
    }
    for (const auto& [key, value] : displaced) {
        if (key.collection == stand_in_collection) {
            merger.merge_collection({{home_of(key).value_or(key), value}});
        } else {
            merger.carry(key, value);
        }
    }
    return merger.summary();
}

}  // namespace parlor::storage
