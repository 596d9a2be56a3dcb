#include <algorithm>
#include <utility>

#include "app/data/collections.hpp"
#include "chess/library/card.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/learning_forms.hpp"
#include "chess/saves/library_forms.hpp"
#include "chess/saves/practice.hpp"
#include "chess/saves/result_json.hpp"
#include "chess/saves/review_cache.hpp"
#include "chess/saves/save_slots.hpp"
#include "chess/saves/usual_game.hpp"
#include "store/shelf.hpp"
#include "text/names.hpp"

namespace parlor::data {
namespace {

using storage::Clash;
using storage::Key;

template <auto Decode>
Result<void> read_with(const Key& /*key*/, std::string_view value) {
    return Decode(value).map([](const auto&...) {});
}

template <const storage::Form& Form>
bool is_newer_than(const Key& /*key*/, std::string_view value) {
    return is_newer(value, Form);
}

Result<void> read_autosave(const Key& key, std::string_view value) {
    return chess::decode_match(value).and_then([&](const chess::Match& match) -> Result<void> {
        if (autosave_key(match.terms().mode) != key) {
            return fail("the saved game belongs to the other mode");
        }
        return {};
    });
}

Result<void> read_result(const Key& /*key*/, std::string_view value) {
    return chess::decode_result(value)
        .and_then([&](const auto&) { return chess::decode_result_match(value); })
        .map([](const auto&) {});
}

/// For a value that must agree with its name.
template <auto Decode>
Result<void> read_named(const Key& key, std::string_view value) {
    return Decode(key.name, value).map([](const auto&) {});
}

Result<void> read_mined(const Key& /*key*/, std::string_view value) {
    return read_form(value, chess::mined_form, [](const storage::Field&) {}).map_error(storage::plain_error);
}

std::string_view first_characters(std::string_view utf8, std::size_t count) {
    for (std::size_t place = 0; place < utf8.size(); ++place) {
        const bool starts_character = (static_cast<unsigned char>(utf8[place]) & 0xC0U) != 0x80U;
        if (starts_character && count-- == 0) {
            return utf8.substr(0, place);
        }
    }
    return utf8;
}

/// Under `name`, or "name (2)" and so on, unless some slot holds it already.
void keep_as_slot(storage::Store& store, const std::string& name, const std::string& save) {
    const auto slots = store.list(chess::slots_collection);
    if (std::ranges::any_of(slots, [&](const auto& slot) { return slot.second == save; })) {
        return;
    }
    Key key = chess::slot_key(name);
    for (int number = 2; store.contains(key); ++number) {
        const std::string suffix = fmt::format(" ({})", number);
        key.name = std::string(first_characters(name, text::longest_name - suffix.size())) + suffix;
    }
    store.put(key, save);
}

void settle_slots(const Clash& clash) {
    keep_as_slot(clash.store, clash.key.name, clash.theirs);
}

/// Theirs becomes a slot, named by its date, which reads alike in every language.
void settle_autosaves(const Clash& clash) {
    const auto theirs = chess::decode_slot(clash.theirs);
    if (!theirs) {
        clash.keep_ours();
        return;
    }
    const std::chrono::year_month_day date(
        std::chrono::floor<std::chrono::days>(theirs->time.value_or(chess::Timestamp{})));
    const std::uint64_t before = clash.store.revision();
    keep_as_slot(
        clash.store,
        fmt::format("{:04}-{:02}-{:02}", int(date.year()), unsigned(date.month()), unsigned(date.day())),
        clash.theirs);
    // An earlier save of the match in progress must not be a way to shed its help.
    if (const chess::Match ours = chess::decode_match(clash.ours).value();
        clash.store.revision() != before && ours.state().id == theirs->match.state().id &&
        !clash.store.contains({chess::help_collection, std::to_string(ours.state().id)})) {
        clash.store.commit(help_changes(clash.store, ours));
    }
}

void settle_help(const Clash& clash) {
    chess::Match match;
    match.inherit(chess::decode_help(clash.ours).value());
    match.inherit(chess::decode_help(clash.theirs).value());
    clash.store.put(clash.key, encode_help(match.help()));
}

/// The first ending of a match stands. An earlier import may have given the same ending another number.
void settle_results(const Clash& clash) {
    if (chess::renumber_result(clash.ours, 0) != chess::renumber_result(clash.theirs, 0)) {
        clash.keep_ours();
    }
}

struct PlacedResult {
    Key key;
    std::uint64_t number;
    chess::Timestamp time;
};

void place_result(std::vector<PlacedResult>& results, const std::string& name, std::string_view value) {
    if (const auto result = chess::summary_of_result(value)) {
        results.push_back({{chess::results_collection, name}, result->number, result->time});
    }
}

/// Each side's results keep their order, and the two sides are interleaved by time.
void add_results(storage::Store& store, storage::Entries fresh) {
    std::vector<PlacedResult> ours;
    std::vector<PlacedResult> theirs;
    store.for_each(chess::results_collection, [&](const std::string& name, const std::string& value) {
        place_result(ours, name, value);
    });
    for (auto& [key, value] : fresh) {
        place_result(theirs, key.name, value);
        store.put(key, std::move(value));
    }
    if (ours.empty()) {
        return;
    }
    std::ranges::stable_sort(ours, {}, &PlacedResult::number);
    std::ranges::stable_sort(theirs, {}, &PlacedResult::number);
    std::uint64_t number = 0;
    for (const PlacedResult& result :
         storage::interleave(std::move(ours), std::move(theirs), &PlacedResult::time)) {
        number = std::min(std::max(number + 1, result.number), chess::largest_result_number);
        if (number != result.number) {
            store.put(result.key, chess::renumber_result(store.get(result.key).value_or(""), number));
        }
    }
}

/// The schedule that has seen more practice stands.
template <auto Decode>
void settle_schedules(const Clash& clash) {
    const auto practice_in = [&](std::string_view value) {
        const auto schedule = Decode(clash.key.name, value).value().schedule;
        return std::pair(schedule.attempts, schedule.last_tried);
    };
    if (practice_in(clash.theirs) > practice_in(clash.ours)) {
        clash.take_theirs();
    } else {
        clash.keep_ours();
    }
}

void settle_feats(const Clash& clash) {
    using chess::learn::decode_feat;
    clash.store.put(
        clash.key, encode_feat(combined(decode_feat(clash.ours).value(), decode_feat(clash.theirs).value())));
}

/// The first try at a puzzle is the one that counts.
void settle_attempts(const Clash& clash) {
    using chess::learn::decode_attempt;
    if (decode_attempt(clash.theirs).value().time < decode_attempt(clash.ours).value().time) {
        clash.take_theirs();
    } else {
        clash.keep_ours();
    }
}

Result<void> read_single_game(const Key& /*key*/, std::string_view value) {
    return chess::library::decode_single_game(value).and_then([](const auto& game) -> Result<void> {
        if (!game.pgn.empty() && !chess::library::read_own_pgn(game.pgn)) {
            return fail("its PGN cannot be read");
        }
        return {};
    });
}

/// A game that was edited on both sides becomes two.
void settle_single_games(const Clash& clash) {
    const std::string theirs = chess::library::decode_single_game(clash.theirs).value().pgn;
    const Key copy{clash.key.collection, storage::digest_of(theirs)};
    if (!theirs.empty() && theirs != chess::library::decode_single_game(clash.ours).value().pgn &&
        !clash.store.contains(copy)) {
        clash.store.put(copy, clash.theirs);
    }
}

std::int64_t time_of_saving(std::string_view value) {
    return chess::decode_save(value).value().time.value_or(chess::Timestamp{}).time_since_epoch().count();
}

}  // namespace

std::vector<storage::Collection> chess_collections() {
    using namespace chess;
    constexpr auto is_newer_match = is_newer_than<match_form>;
    return {
        {autosaves_collection, read_autosave, is_newer_match, settle_autosaves},
        {slots_collection, read_with<decode_slot>, is_newer_match, settle_slots},
        {held_collection, read_with<decode_save>, is_newer_match},
        {.name = recent_collection,
         .read = read_with<decode_save>,
         .is_newer = is_newer_match,
         .serial_order = time_of_saving},
        {results_collection, read_result, is_newer_than<result_form>, settle_results, add_results},
        {help_collection, read_with<decode_help>, is_newer_than<help_form>, settle_help},
        {usual_game_collection, read_with<decode_usual_game>, is_newer_than<usual_game_form>},
        // Reviews have no time, so imported ones count as the oldest.
        {.name = reviews_collection,
         .read = read_with<coach::check_review>,
         .is_newer = is_newer_than<review_form>,
         .serial_order = [](std::string_view) { return std::int64_t{0}; }},
        {puzzles_collection, read_named<coach::decode_puzzle>, is_newer_than<puzzle_form>,
         settle_schedules<coach::decode_puzzle>},
        {mined_collection, read_mined, is_newer_than<mined_form>},
        {packs_collection, read_with<library::decode_pack_entry>, is_newer_than<pack_form>},
        {single_games_collection, read_single_game, is_newer_than<single_game_form>, settle_single_games},
        {insights_collection, read_with<library::decode_insight>, is_newer_than<insight_form>},
        {own_names_collection},
        {feats_collection, read_with<learn::decode_feat>, is_newer_than<feat_form>, settle_feats},
        {attempts_collection, read_with<learn::decode_attempt>, is_newer_than<attempt_form>, settle_attempts},
        {repertoire_collection, read_named<learn::decode_line>, is_newer_than<line_form>,
         settle_schedules<learn::decode_line>},
        {puzzle_packs_collection, read_with<learn::decode_puzzle_pack>, is_newer_than<puzzle_pack_form>},
        // One for each computer, which runs only the paths in its own. An import never renames a collection.
        {"chess.engines."},
    };
}

}  // namespace parlor::data
