#include "chess/saves/save_slots.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "chess/saves/forms.hpp"
#include "chess/saves/results.hpp"

namespace parlor::chess {
namespace {

void set_aside_if_unreadable(storage::Store& store, const storage::Key& key) {
    if (const auto text = store.get(key); text && !decode_slot(*text)) {
        store.set_aside(key);
    }
}

}  // namespace

Result<Save> decode_slot(std::string_view text) {
    auto save = decode_save(text);
    if (save && save->match.outcome()) {
        return fail("the saved game is already over");
    }
    return save;
}

storage::Key slot_key(std::string name) {
    return {slots_collection, std::move(name)};
}

std::vector<Slot> load_slots(const storage::Store& store) {
    std::vector<Slot> found;
    for (const auto& [name, text] : store.list(slots_collection)) {
        found.push_back({name, decode_slot(text)});
    }
    std::ranges::stable_sort(found, std::greater{}, [](const Slot& slot) {
        return slot.save ? slot.save->time.value_or(Timestamp{}) : Timestamp::min();
    });
    return found;
}

void save_slot(storage::Store& store, const std::string& name, const Match& match, Timestamp time) {
    set_aside_if_unreadable(store, slot_key(name));
    storage::Changes changes = help_changes(store, match);
    changes[slot_key(name)] = encode_match(match, time);
    store.commit(std::move(changes));
}

bool delete_slot(storage::Store& store, const std::string& name) {
    set_aside_if_unreadable(store, slot_key(name));
    store.erase(slot_key(name));
    return !store.contains(slot_key(name));
}

}  // namespace parlor::chess
