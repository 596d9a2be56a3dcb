#include "chess/screens/library/game_list.hpp"

#include <algorithm>

namespace parlor::chess::library {

void GameList::cancel() {
    job_.cancel();
    catching_up_.stop();
}

void GameList::find(Query query, std::string folder, ui::Handler on_done) {
    cancel();
    held_cards_.clear();
    packs_.clear();
    cards_.clear();
    unreadable_ = 0;
    query.own_names = library_.own_names();
    const bool caught_up = library_.held().catch_up();
    Search search(query);
    for (const HeldGames::Entry* game : library_.held().entries()) {
        if ((folder.empty() || game->folder == folder) &&
            search.take(read_card(game->card), game->moves, game->own_side)) {
            held_cards_.push_back(game->card);
        }
    }
    tallies_ = search.tallies();
    count_ = static_cast<int>(held_cards_.size());
    if (caught_up) {
        search_packs(query, folder, on_done ? std::move(on_done) : [] {});
    } else {
        catching_up_.start(std::chrono::milliseconds(1), [=, this] { find(query, folder, on_done); });
    }
}

void GameList::search_packs(const Query& query, const std::string& folder, const ui::Handler& on_done) {
    LibrarySearchRequest request{query};
    std::vector<std::string> names;
    for (const GameLibrary::NamedPack& pack : library_.packs()) {
        if ((!folder.empty() && pack.entry.folder != folder) || (query.only_own && query.own_names.empty())) {
            continue;
        }
        if (query.takes_all()) {
            add(pack.name, present_games({.games = pack.entry.games, .removed = pack.entry.removed}));
        } else {
            request.packs.push_back(library_.files_of(pack));
            names.push_back(pack.name);
        }
    }
    if (names.empty()) {
        on_done();
        return;
    }
    job_.start(
        request,
        [this, names, on_done](Findings found) {
            for (std::size_t pack = 0; pack < names.size(); ++pack) {
                add(names[pack], std::move(found.hits.at(pack)));
            }
            for (const Tally& tally : found.tallies) {
                add_tally(tallies_, tally);
            }
            unreadable_ = found.unreadable;
            on_done();
        },
        [this](const std::string& cause) {
            context_.effects.notify(context_.text.tr("The library could not be searched: {0}", cause));
        });
}

void GameList::add(const std::string& pack, std::string hits) {
    const auto found = static_cast<int>(std::ranges::count(hits, '1'));
    packs_.push_back({pack, std::move(hits), found});
    count_ += found;
}

GamePlace GameList::place(int number) const {
    if (number < std::ssize(held_cards_)) {
        return {std::string(read_card(held_cards_[number]).id)};
    }
    number -= static_cast<int>(held_cards_.size());
    auto pack = packs_.begin();
    for (; number >= pack->count; ++pack) {
        number -= pack->count;
    }
    std::size_t hit = pack->hits.find('1');
    for (; number > 0; --number) {
        hit = pack->hits.find('1', hit + 1);
    }
    return {"", pack->pack, static_cast<int>(hit)};
}

const std::string& GameList::card(int number) {
    constexpr std::size_t rows_kept = 1000;
    if (number < std::ssize(held_cards_)) {
        return held_cards_[number];
    }
    if (!cards_.contains(number)) {
        if (cards_.size() >= rows_kept) {
            cards_.clear();
        }
        const GamePlace found = place(number);
        cards_[number] = library_.card_in(found.pack, found.place);
    }
    return cards_.at(number);
}

std::vector<GamePlace> GameList::places() const {
    std::vector<GamePlace> all;
    all.reserve(count_);
    for (const std::string& line : held_cards_) {
        all.push_back({std::string(read_card(line).id)});
    }
    for (const PackHits& pack : packs_) {
        for (int hit = 0; hit < std::ssize(pack.hits); ++hit) {
            if (pack.hits[hit] == '1') {
                all.push_back({"", pack.pack, hit});
            }
        }
    }
    return all;
}

}  // namespace parlor::chess::library
