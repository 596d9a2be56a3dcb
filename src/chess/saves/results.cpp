#include "chess/saves/results.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "chess/play/starts.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/json_fields.hpp"
#include "chess/saves/match_json.hpp"

namespace parlor::chess {
namespace {

using namespace fields;

constexpr Form result_form{"parlor-chess-result", 1, "result"};
constexpr Form help_form{"parlor-chess-help", 1, "note of help taken"};
constexpr const char* results_collection = "chess.results";

/// In the order of `Verdict`.
constexpr std::array verdict_names{"win", "loss", "draw"};

storage::Key result_key(std::uint64_t id) {
    return {results_collection, std::to_string(id)};
}

storage::Key help_key(std::uint64_t id) {
    return {"chess.help", std::to_string(id)};
}

Verdict verdict_of(const Match& finished) {
    const auto winner = finished.outcome()->winner;
    if (!winner) {
        return Verdict::Draw;
    }
    return winner == finished.terms().player ? Verdict::Win : Verdict::Loss;
}

std::string encode_result(const Match& finished, std::size_t number, Timestamp time) {
    Json json = blank_form(result_form);
    json.update({
        {"id", finished.state().id},
        {"number", number},
        {"ended_at", time.time_since_epoch().count()},
        {"opponent", json_of(finished.weakest_opponent())},
        {"player", color_names[index(finished.terms().player)]},
        {"verdict", verdict_names[static_cast<std::size_t>(verdict_of(finished))]},
        {"moves", (finished.game().moves().size() + 1) / 2},
        {"assisted", finished.state().assisted},
        {"on_time", finished.outcome()->ending == Ending::OutOfTime},
        // As text, so that the match keeps a version of its own and is parsed only when it is wanted.
        {"match", encode_match(finished)},
    });
    return json.dump();
}

MatchResult result_in(const Field& json) {
    return {
        .id = json["id"].bits(),
        .number = json["number"].bits(),
        .time = time_in(json["ended_at"]),
        .opponent = opponent_in(json["opponent"]),
        .player = json["player"].named<Color>(color_names),
        .verdict = json["verdict"].named<Verdict>(verdict_names),
        .moves = json["moves"].number(),
        .assisted = json["assisted"].flag(),
        .on_time = json["on_time"].flag(),
    };
}

std::string encode_help(const Help& help) {
    Json json = blank_form(help_form);
    json["assisted"] = help.assisted;
    if (help.weakest) {
        json["weakest"] = json_of(*help.weakest);
    }
    return json.dump();
}

Help help_in(const Field& json) {
    return {json.has("weakest") ? std::optional(opponent_in(json["weakest"])) : std::nullopt,
            json["assisted"].flag()};
}

bool awaits_result(const storage::Store& store, const Match& match) {
    return counts_in_records(match) && !store.get(result_key(match.state().id));
}

}  // namespace

bool counts_in_records(const Match& match) {
    return match.terms().mode == Mode::SinglePlayer && is_start(match.game().start());
}

storage::Changes progress_changes(const storage::Store& store, const Match& match, Timestamp time) {
    const std::uint64_t id = match.state().id;
    storage::Changes changes = autosave_changes(match, time);
    if (match.outcome() && awaits_result(store, match)) {
        const std::size_t number = store.list(results_collection).size() + 1;
        changes[result_key(id)] = encode_result(with_all_help(store, match), number, time);
        changes[help_key(id)] = std::nullopt;
    } else if (store.get(help_key(id))) {
        changes.merge(help_changes(store, match));
    }
    return changes;
}

Results load_results(const storage::Store& store) {
    Results results;
    const auto keep = [&](const Field& json) { results.readable.push_back(result_in(json)); };
    for (const auto& [id, text] : store.list(results_collection)) {
        if (!read_form(text, result_form, keep)) {
            ++results.unreadable;
        }
    }
    std::ranges::stable_sort(results.readable, {}, &MatchResult::number);
    return results;
}

Result<Match> load_finished_match(const storage::Store& store, std::uint64_t id) {
    const auto text = store.get(result_key(id));
    if (!text) {
        return fail("match {} has no result", id);
    }
    std::string match;
    return read_form(*text, result_form, [&](const Field& json) { match = json["match"].text(); })
        .map_error(storage::plain_error)
        .and_then([&] { return decode_match(match); });
}

storage::Changes help_changes(const storage::Store& store, const Match& match) {
    if (!awaits_result(store, match)) {
        return {};
    }
    return {{help_key(match.state().id), encode_help(with_all_help(store, match).help())}};
}

Match with_all_help(const storage::Store& store, Match match) {
    const auto text = store.get(help_key(match.state().id));
    if (text && !read_form(*text, help_form, [&](const Field& json) { match.inherit(help_in(json)); })) {
        // There is no telling what help it had, so it cannot pass for unassisted.
        match.inherit({.weakest = std::nullopt, .assisted = true});
    }
    return match;
}

}  // namespace parlor::chess
