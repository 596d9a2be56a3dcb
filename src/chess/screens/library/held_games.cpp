#include "chess/screens/library/held_games.hpp"

#include <algorithm>
#include <set>

#include "base/checksum.hpp"
#include "chess/library/card.hpp"
#include "chess/play/match_pgn.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/match_json.hpp"
#include "chess/saves/result_json.hpp"
#include "chess/screens/files/pgn_files.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/study/game_code.hpp"
#include "store/shelf.hpp"
#include "text/direction.hpp"

namespace parlor::chess::library {
namespace {

constexpr int games_read_at_once = 300;
constexpr std::string_view match_id_prefix = "match-";

storage::Key single_key(std::string id) {
    return {single_games_collection, std::move(id)};
}

}  // namespace

std::string shown_name(const text::Translator& text, const KeptGame& game, Color side) {
    const std::string_view name = game.pgn.tag(side == Color::White ? "White" : "Black");
    if (game.folder != played_folder) {
        return std::string(name);
    }
    if (name == person_in_pgn) {
        return game.own_side == side ? text.tr("you") : "";
    }
    for (const Opponent& opponent : named_opponents()) {
        if (name == name_in_pgn(opponent)) {
            const std::string own = opponent_name(text, opponent);
            return std::holds_alternative<Resident>(opponent) ? own : text.tr("computer ({0})", own);
        }
    }
    return std::string(name);
}

std::string players_text(const text::Translator& text, const KeptGame& game) {
    const auto shown = [&](Color side) {
        const std::string name = text::printable(shown_name(text, game, side));
        return name == "?" ? "" : name;
    };
    return chess::players_text(text, shown(Color::White), shown(Color::Black));
}

KeptGame HeldGames::unedited(const Match& match, Timestamp time) const {
    // A match can end in several ways, by way of its saves.
    const std::string id =
        std::string(match_id_prefix) +
        storage::digest_of(std::to_string(match.state().id) + study::game_code(match.game()));
    return {dated_pgn(context_.host, match, time),
            {id},
            std::string(played_folder),
            match.terms().mode == Mode::SinglePlayer ? std::optional(match.terms().player) : std::nullopt,
            match.outcome() ? std::optional(match) : std::nullopt};
}

std::optional<std::pair<KeptGame, Timestamp>> HeldGames::read(const storage::Key& source) const {
    const std::string text = context_.store.get(source).value_or("");
    if (source.collection == single_games_collection) {
        const auto single = decode_single_game(text);
        if (auto pgn = single ? read_own_pgn(single->pgn) : std::nullopt) {
            return {{{std::move(*pgn), {source.name}, single->folder, single->own_side}, single->time}};
        }
    } else if (source.collection == results_collection) {
        const auto result = summary_of_result(text);
        if (const auto match = decode_result_match(text); match && result) {
            return {{unedited(*match, result->time), result->time}};
        }
    } else if (const auto save = decode_save(text)) {
        const Timestamp time = save->time.value_or(Timestamp{});
        return {{unedited(save->match, time), time}};
    }
    return std::nullopt;
}

std::optional<HeldGames::Entry> HeldGames::entry_for(const storage::Key& source) const {
    const auto found = read(source);
    if (!found) {
        return std::nullopt;
    }
    const auto& [game, time] = *found;
    if (source.collection != single_games_collection && game.pgn.game.moves().empty()) {
        return std::nullopt;
    }
    PgnGame named = game.pgn;
    named.tags.insert(named.tags.begin(), {{"White", shown_name(context_.text, game, Color::White)},
                                           {"Black", shown_name(context_.text, game, Color::Black)}});
    if (game.folder == played_folder && named.tag("Event") == event_in_pgn) {
        named.tags.insert(named.tags.begin(), {"Event", ""});
    }
    return Entry{game.place.id,
                 game.folder,
                 time,
                 game.own_side,
                 card_line(game.place.id, named),
                 study::game_code(game.pgn.game),
                 fingerprint(game.pgn),
                 source};
}

bool HeldGames::catch_up() {
    const std::string language(context_.text.language().code);
    if (language != std::exchange(language_, language)) {
        known_.clear();
        revision_.reset();
    }
    if (revision_ == context_.store.revision()) {
        return true;
    }
    std::erase_if(known_, [this](const auto& each) { return !context_.store.contains(each.first); });
    int read_now = 0;
    for (const std::string_view collection :
         {single_games_collection, slots_collection, recent_collection, results_collection}) {
        context_.store.for_each(collection, [&](const std::string& name, const std::string& value) {
            // A result never changes, and there may be very many.
            const std::uint64_t sum = collection == results_collection ? 1 : checksum({value});
            const storage::Key source{std::string(collection), name};
            if (Known& known = known_[source]; known.checksum != sum && ++read_now <= games_read_at_once) {
                known = {sum, entry_for(source)};
            }
        });
    }
    list_entries();
    revision_ = read_now <= games_read_at_once ? std::optional(context_.store.revision()) : std::nullopt;
    return revision_.has_value();
}

void HeldGames::list_entries() {
    entries_.clear();
    std::set<std::string_view> listed;
    for (const auto& [source, known] : known_) {
        if (known.entry &&
            (source.collection == single_games_collection ||
             !context_.store.contains(single_key(known.entry->id))) &&
            listed.insert(known.entry->id).second) {
            entries_.push_back(&*known.entry);
        }
    }
    std::ranges::reverse(entries_);
    std::ranges::stable_sort(entries_, std::ranges::greater(), &Entry::time);
}

std::optional<KeptGame> HeldGames::edited(const std::string& id) const {
    auto found = read(single_key(id));
    return found ? std::optional(std::move(found->first)) : std::nullopt;
}

KeptGame HeldGames::game_of(const Match& match, Timestamp time) const {
    KeptGame game = unedited(match, time);
    if (auto copy = edited(game.place.id); copy && copy->pgn.game == match.game()) {
        game.pgn = std::move(copy->pgn);
    } else if (copy) {
        // Its main line has been changed, and further edits of the match must not replace that.
        game.place = {};
    }
    return game;
}

std::optional<KeptGame> HeldGames::open(const std::string& id) {
    catch_up();
    const auto listed = std::ranges::find(entries_, id, &Entry::id);
    auto found = listed == entries_.end() ? std::nullopt : read((*listed)->source);
    return found ? std::optional(std::move(found->first)) : edited(id);
}

storage::Changes HeldGames::removal_of(const std::string& id) const {
    if (id.starts_with(match_id_prefix)) {
        return {{single_key(id), encode_single_game({std::string(played_folder), context_.host.now()})}};
    }
    return {{single_key(id), std::nullopt}};
}

}  // namespace parlor::chess::library
