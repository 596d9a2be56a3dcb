#include "app/data/collections.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/saves.hpp"
#include "fuzz/targets.hpp"
#include "store/merge.hpp"

namespace parlor::fuzz {

void check_merges(const storage::Entries& entries) {
    // Each value meets itself, and then the one before it.
    storage::Entries shifted;
    const std::string* before = nullptr;
    for (const auto& [key, value] : entries) {
        shifted[key] = *(before != nullptr ? before : &value);
        before = &value;
    }
    storage::Store store(entries);
    protect_newer(store, data::collections());
    merge(store, entries, data::collections());
    require(store.take_changes().empty(), "importing one's own backup changes nothing");
    merge(store, shifted, data::collections());
    store.take_changes();
    merge(store, shifted, data::collections());
    require(store.take_changes().empty(), "importing twice changes nothing");
    prepare(store, data::collections());
}

bool fuzz_save(std::string_view input) {
    storage::Entries entries;
    while (!input.empty()) {
        std::string_view line = take_until(input, '\n');
        const storage::Key key{std::string(take_until(line, '\t')), std::string(take_until(line, '\t'))};
        entries[key] = line;
    }
    check_merges(entries);
    bool accepted = true;
    for (const auto& [key, value] : entries) {
        storage::Store store(entries);
        accepted = (check_chess_entry(store, key) || check_wordmonger_entry(store, key)) && accepted;
    }
    return accepted;
}

}  // namespace parlor::fuzz
