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
    if (match.game().moves().empty()) {
        return;
    }
    const std::string text = encode_match(match, time);
    const auto kept = store.list(recent_collection);
    storage::Changes changes;
    std::uint64_t latest = 0;
    for (std::size_t place = 0; place < kept.size(); ++place) {
        latest = std::max(latest, parse_integer<std::uint64_t>(kept[place].first).value_or(0));
        if (kept.size() - place >= recent_games_kept) {
            changes[{recent_collection, kept[place].first}] = std::nullopt;
        }
    }
    // Numbered so that the order of names is the order of play, whatever happens to the clock.
    changes[{recent_collection, storage::serial_name(latest + 1)}] = text;
    if (match.terms().mode == Mode::SinglePlayer && !counts_in_records(match)) {
        changes[held_key(match.state().id)] = text;
    }
    store.commit(std::move(changes));
}

std::vector<Save> recent_games(const storage::Store& store) {
    std::vector<Save> games;
    for (const auto& [name, text] : store.list(recent_collection)) {
        if (const auto save = decode_save(text); save && save->match.outcome()) {
            games.push_back(*save);
        }
    }
    std::ranges::reverse(games);
    return games;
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
