#include "chess/saves/recent_games.hpp"

#include <algorithm>
#include <optional>

#include "chess/notation/text.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/results.hpp"
#include "store/collection.hpp"

namespace parlor::chess {
namespace {

storage::Key held_key(std::uint64_t id) {
    return {held_collection, std::to_string(id)};
}

}  // namespace

void remember_game(storage::Store& store, const Match& match, Timestamp time) {
    const auto recorded = load_finished_match(store, match.state().id);
    if (match.game().moves().empty() || (recorded && recorded->game() == match.game())) {
        return;
    }
    const std::string text = encode_match(match, time);
    storage::Changes changes;
    std::uint64_t latest = 0;
    store.for_each(recent_collection, [&](const std::string& name, const std::string& /*text*/) {
        latest = std::max(latest, parse_integer<std::uint64_t>(name).value_or(0));
    });
    // Numbered so that the order of names is the order of play, whatever happens to the clock.
    changes[{recent_collection, storage::serial_name(latest + 1)}] = text;
    if (match.terms().mode == Mode::SinglePlayer && !counts_in_records(match)) {
        changes[held_key(match.state().id)] = text;
    }
    store.commit(std::move(changes));
}

std::vector<std::uint64_t> held_matches(const storage::Store& store) {
    std::vector<std::uint64_t> ids;
    for (const auto& [name, text] : store.list(held_collection)) {
        if (const auto id = parse_integer<std::uint64_t>(name); id && !is_newer(text, match_form)) {
            ids.push_back(*id);
        }
    }
    return ids;
}

Result<Match> load_held_match(const storage::Store& store, std::uint64_t id) {
    const auto text = store.get(held_key(id));
    if (!text) {
        return fail("match {} is not held", id);
    }
    return decode_match(*text);
}

void release_match(storage::Store& store, std::uint64_t id) {
    if (load_held_match(store, id)) {
        store.erase(held_key(id));
    } else if (store.get(held_key(id))) {
        store.set_aside(held_key(id));
    }
}

}  // namespace parlor::chess
