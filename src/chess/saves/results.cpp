#include "chess/saves/results.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "chess/play/starts.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/json_fields.hpp"
#include "chess/saves/result_json.hpp"

namespace parlor::chess {
namespace {

using namespace fields;

storage::Key result_key(std::uint64_t id) {
    return {results_collection, std::to_string(id)};
}

storage::Key help_key(std::uint64_t id) {
    return {help_collection, std::to_string(id)};
}

Verdict verdict_of(const Match& finished) {
    const auto winner = finished.outcome()->winner;
    if (!winner) {
        return Verdict::Draw;
    }
    return winner == finished.terms().player ? Verdict::Win : Verdict::Loss;
}

MatchResult result_of(const Match& finished, std::uint64_t number, Timestamp time) {
    return {
        .id = finished.state().id,
        .number = number,
        .time = time,
        .opponent = finished.weakest_opponent(),
        .player = finished.terms().player,
        .verdict = verdict_of(finished),
        .moves = static_cast<int>((finished.game().moves().size() + 1) / 2),
        .assisted = finished.state().assisted,
        .on_time = finished.outcome()->ending == Ending::OutOfTime,
        .opponent_rating = rating_of(finished.weakest_opponent()),
        .conceded = finished.outcome() == Outcome{Ending::Resignation, finished.terms().player},
    };
}

/// After those that cannot be read too, which a later release may.
std::uint64_t next_result_number(const Results& results) {
    const std::uint64_t count = results.readable.size() + static_cast<std::size_t>(results.unreadable);
    const std::uint64_t latest = results.readable.empty() ? 0 : results.readable.back().number;
    return std::min(std::max(count, latest) + 1, largest_result_number);
}

bool awaits_result(const storage::Store& store, const Match& match) {
    return counts_in_records(match) && !store.contains(result_key(match.state().id));
}

}  // namespace

bool counts_in_records(const Match& match) {
    return match.terms().mode == Mode::SinglePlayer && is_start(match.game().start());
}

storage::Changes progress_changes(const storage::Store& store, const Match& match, Timestamp time) {
    const std::uint64_t id = match.state().id;
    storage::Changes changes = autosave_changes(match, time);
    if (match.outcome() && awaits_result(store, match)) {
        const Match helped = with_all_help(store, match);
        const std::uint64_t number = next_result_number(load_results(store));
        changes[result_key(id)] = encode_result(result_of(helped, number, time), helped);
        changes[help_key(id)] = std::nullopt;
    } else if (store.get(help_key(id))) {
        changes.merge(help_changes(store, match));
    }
    return changes;
}

Results load_results(const storage::Store& store) {
    Results results;
    results.readable.reserve(store.count(results_collection));
    store.for_each(results_collection, [&](const std::string& /*id*/, const std::string& text) {
        if (auto result = summary_of_result(text)) {
            results.readable.push_back(std::move(*result));
        } else {
            ++results.unreadable;
        }
    });
    std::ranges::sort(results.readable, {},
                      [](const MatchResult& result) { return std::pair(result.number, result.id); });
    return results;
}

Result<Match> load_finished_match(const storage::Store& store, std::uint64_t id) {
    const auto text = store.get(result_key(id));
    if (!text) {
        return fail("match {} has no result", id);
    }
    return decode_result_match(*text);
}

std::string encode_help(const Help& help) {
    Json json = blank_form(help_form);
    json["assisted"] = help.assisted;
    if (help.weakest) {
        json["weakest"] = json_of(*help.weakest);
    }
    return json.dump();
}

Result<Help> decode_help(std::string_view text) {
    return storage::read_value(text, help_form, [](const Field& json) {
        return Help{json.has("weakest") ? std::optional(opponent_in(json["weakest"])) : std::nullopt,
                    json["assisted"].flag()};
    });
}

storage::Changes help_changes(const storage::Store& store, const Match& match) {
    if (!awaits_result(store, match)) {
        return {};
    }
    return {{help_key(match.state().id), encode_help(with_all_help(store, match).help())}};
}

Match with_all_help(const storage::Store& store, Match match) {
    if (const auto text = store.get(help_key(match.state().id))) {
        // If the note cannot be read there is no telling what help it had, so it cannot pass for unassisted.
        match.inherit(decode_help(*text).value_or(Help{.weakest = std::nullopt, .assisted = true}));
    }
    return match;
}

}  // namespace parlor::chess
