#include "chess/screens/library/game_library.hpp"

#include <algorithm>
#include <set>

#include "chess/pgn/pgn_writer.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/practice.hpp"
#include "chess/saves/recent_games.hpp"
#include "host/shelved_file.hpp"
#include "store/shelf.hpp"
#include "text/direction.hpp"

namespace parlor::chess::library {
namespace {

/// The rows in sight of a search may each come from another pack.
constexpr std::size_t cards_kept = 4000;

bool is_spent(const PackEntry& entry) {
    return std::ssize(entry.removed) == entry.games;
}

}  // namespace

std::string folder_name(const text::Translator& text, const std::string& folder) {
    if (folder.starts_with(collection_prefix)) {
        return text::shown_as_written(folder.substr(collection_prefix.size()));
    }
    return folder == played_folder ? text.tr("played here") : text.tr("analyses");
}

std::vector<GameLibrary::NamedPack> GameLibrary::packs() const {
    std::vector<NamedPack> all;
    context_.store.for_each(packs_collection, [&](const std::string& name, const std::string& value) {
        if (auto entry = decode_pack_entry(value); entry && storage::is_digest(name)) {
            all.push_back({name, std::move(*entry)});
        }
    });
    std::ranges::sort(all, [](const NamedPack& a, const NamedPack& b) {
        return std::tie(b.entry.time, a.entry.folder, a.entry.part, a.name) <
               std::tie(a.entry.time, b.entry.folder, b.entry.part, b.name);
    });
    return all;
}

PackFiles GameLibrary::files_of(const NamedPack& pack) const {
    return {shelved_file(context_.store, pack.name), shelved_file(context_.store, pack.entry.moves),
            pack.entry.games, pack.entry.removed};
}

std::vector<std::string> GameLibrary::folders() {
    std::set<std::string> found;
    held_.catch_up();
    for (const HeldGames::Entry* entry : held_.entries()) {
        found.insert(entry->folder);
    }
    for (const NamedPack& pack : packs()) {
        if (!is_spent(pack.entry)) {
            found.insert(pack.entry.folder);
        }
    }
    std::vector<std::string> all(found.begin(), found.end());
    std::ranges::stable_partition(
        all, [](const std::string& folder) { return !folder.starts_with(collection_prefix); });
    return all;
}

std::optional<PackEntry> GameLibrary::pack_entry(const std::string& name) const {
    auto entry = decode_pack_entry(context_.store.get({packs_collection, name}).value_or(""));
    return entry ? std::optional(std::move(*entry)) : std::nullopt;
}

std::string GameLibrary::shelved(const std::string& name) const {
    return read_shelved(context_.host.files(), shelved_file(context_.store, name)).value_or("");
}

std::string GameLibrary::card_in(const std::string& pack, int place) {
    if (!cards_.contains(pack)) {
        std::size_t kept = 0;
        for (const auto& [name, cards] : cards_) {
            kept += cards.size();
        }
        if (kept >= cards_kept) {
            cards_.clear();
        }
        const std::string text = shelved(pack);
        const std::vector<std::string_view> lines = lines_of(text);
        cards_[pack].assign(lines.begin(), lines.end());
    }
    const std::vector<std::string>& cards = cards_.at(pack);
    return place < std::ssize(cards) ? cards[place] : "";
}

std::optional<KeptGame> GameLibrary::open(const GamePlace& place) {
    const std::string line = place.pack.empty() ? "" : card_in(place.pack, place.place);
    const std::string id = place.pack.empty() ? place.id : std::string(read_card(line).id);
    const auto entry = pack_entry(place.pack);
    std::optional<KeptGame> game;
    int unreadable = 0;
    if (!entry || std::ranges::binary_search(entry->removed, place.place)) {
        game = held_.open(id);
    } else if (auto pgn = read_own_pgn(pgn_of({&place, 1}, unreadable))) {
        game = {std::move(*pgn), {id, place.pack, place.place}, entry->folder};
    }
    if (game && !game->own_side) {
        game->own_side = side_named(read_card(card_line(id, game->pgn)), own_names());
    }
    return game;
}

std::string GameLibrary::pgn_of(std::span<const GamePlace> places, int& unreadable) {
    std::string all;
    std::string pack;
    std::string pgn;
    std::vector<std::string_view> games;
    for (const GamePlace& place : places) {
        if (!place.pack.empty() && place.pack != std::exchange(pack, place.pack)) {
            pgn = shelved(pack_entry(pack).value_or(PackEntry{}).pgn);
            games = games_in(shelved(pack), pgn);
        }
        const std::size_t before = all.size();
        if (!place.pack.empty()) {
            all += place.place < std::ssize(games) ? games[place.place] : "";
        } else if (const auto game = held_.open(place.id)) {
            all += write_pgn(game->pgn);
        }
        unreadable += all.size() == before ? 1 : 0;
    }
    return all;
}

void GameLibrary::add(const Pack& pack, const std::string& folder, Timestamp time, int part) {
    storage::Store& store = context_.store;
    const PackEntry entry{folder, time, part, pack.games, shelve(store, pack.moves), shelve(store, pack.pgn)};
    store.put({packs_collection, shelve(store, pack.cards)}, encode_pack_entry(entry));
}

void GameLibrary::keep(KeptGame& game) {
    storage::Store& store = context_.store;
    // After a backup is imported, a pack can have the original of a game that is edited here.
    const bool id_is_taken =
        !game.place.pack.empty() && store.contains({single_games_collection, game.place.id});
    if (!game.place.pack.empty()) {
        remove({&game.place, 1});
    }
    game.place = {game.place.id.empty() || id_is_taken
                      ? storage::digest_of(std::to_string(context_.host.entropy()))
                      : game.place.id};
    store.put({single_games_collection, game.place.id},
              encode_single_game({game.folder, context_.host.now(), game.own_side, write_pgn(game.pgn)}));
}

storage::Changes GameLibrary::remove(std::span<const GamePlace> places) {
    storage::Changes changes;
    std::map<std::string, std::set<int>> by_pack;
    for (const GamePlace& place : places) {
        if (place.pack.empty()) {
            changes.merge(held_.removal_of(place.id));
        } else {
            by_pack[place.pack].insert(place.place);
        }
    }
    for (auto& [name, removed] : by_pack) {
        if (auto entry = pack_entry(name)) {
            removed.insert(entry->removed.begin(), entry->removed.end());
            entry->removed.assign(removed.begin(), removed.end());
            changes[{packs_collection, name}] = encode_pack_entry(*entry);
        }
    }
    storage::Changes undoing;
    for (const auto& [key, value] : changes) {
        undoing[key] = context_.store.get(key);
    }
    context_.store.commit(std::move(changes));
    return undoing;
}

void GameLibrary::sweep() {
    // Two packs can have the same moves.
    std::map<std::string, bool> in_use;
    for (const auto& [name, entry] : packs()) {
        for (const std::string& part : {name, entry.moves, entry.pgn}) {
            in_use[part] |= !is_spent(entry);
        }
        if (is_spent(entry)) {
            context_.store.erase({packs_collection, name});
        }
    }
    for (const auto& [name, used] : in_use) {
        if (!used) {
            context_.store.erase(storage::shelf_key(name));
        }
    }
}

std::vector<std::string> GameLibrary::own_names() const {
    std::vector<std::string> names;
    context_.store.for_each(
        own_names_collection,
        [&](const std::string& name, const std::string& /*written*/) { names.push_back(name); });
    return names;
}

bool GameLibrary::is_own_name(const std::string& name) const {
    return context_.store.contains({own_names_collection, folded(name)});
}

void GameLibrary::set_own_name(const std::string& name, bool own) {
    context_.store.commit({{{own_names_collection, folded(name)}, own ? std::optional(name) : std::nullopt}});
}

void GameLibrary::learn_from(const KeptGame& game, const coach::Review& review) {
    if (!game.own_side) {
        return;
    }
    storage::Store& store = context_.store;
    const Timestamp now = context_.host.now();
    if (game.match) {
        coach::mine_match(store, *game.match, review, now);
        release_match(store, game.match->state().id);
    } else {
        coach::add_puzzles(store, coach::find_puzzles(game.pgn.game, review, *game.own_side), now);
    }
    if (const storage::Key key{insights_collection, game.place.id};
        !key.name.empty() && !store.contains(key)) {
        store.put(key, encode_insight(insight_from(game.pgn, review, *game.own_side, now)));
    }
}

}  // namespace parlor::chess::library
