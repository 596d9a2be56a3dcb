#include "chess/saves/result_json.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

#include <nlohmann/json.hpp>

#include "chess/saves/forms.hpp"
#include "chess/saves/json_fields.hpp"
#include "chess/saves/match_json.hpp"
#include "store/skimmer.hpp"

namespace parlor::chess {
namespace {

using namespace fields;
using storage::Skimmer;

/// In the order of `Verdict`.
constexpr std::array verdict_names{"win", "loss", "draw"};

/// What release 0.1.0 rated its levels at. Its results name only the level, so these must never change.
constexpr std::array<std::pair<Level, int>, 7> version_1_ratings{{
    {Level::Novice, 600},
    {Level::Beginner, 1050},
    {Level::Easy, 1500},
    {Level::Intermediate, 1700},
    {Level::Hard, 1850},
    {Level::Expert, 2000},
    {Level::Master, 2600},
}};

std::optional<int> version_1_rating(const Opponent& opponent) {
    const auto* level = std::get_if<Level>(&opponent);
    if (level == nullptr) {
        return rating_of(opponent);
    }
    const auto row = std::ranges::find(version_1_ratings, *level, &std::pair<Level, int>::first);
    return row == version_1_ratings.end() ? std::nullopt : std::optional(row->second);
}

MatchResult result_in(const Field& json) {
    MatchResult result{
        .id = json["id"].wide_number(),
        .number = json["number"].bits(largest_result_number),
        .time = time_in(json["ended_at"]),
        .opponent = opponent_in(json["opponent"]),
        .player = json["player"].named<Color>(color_names),
        .verdict = json["verdict"].named<Verdict>(verdict_names),
        .moves = json["moves"].number(),
        .assisted = json["assisted"].flag(),
        .on_time = json["on_time"].flag(),
        .conceded = json.has("conceded") && json["conceded"].flag(),
    };
    if (json["version"].number() == 1) {
        result.opponent_rating = version_1_rating(result.opponent);
    } else if (json.has("opponent_rating")) {
        result.opponent_rating = json["opponent_rating"].number(0, highest_saved_rating);
    }
    return result;
}

template <class Enum, class Names>
Enum skim_name(Skimmer& json, const Names& names) {
    const auto found = std::ranges::find(names, json.plain_text());
    if (found == names.end()) {
        json.give_up();
        return {};
    }
    return static_cast<Enum>(found - names.begin());
}

int skim_int(Skimmer& json, int largest = storage::largest_count) {
    return static_cast<int>(json.number(static_cast<std::uint64_t>(largest)));
}

Opponent skim_opponent(Skimmer& json) {
    Opponent opponent;
    const auto kind = json.first_member();
    if (kind == "matched") {
        opponent = Matched{skim_int(json, highest_saved_rating)};
    } else if (kind == "engine") {
        OutsideEngine engine{std::string(json.plain_text())};
        const bool is_timed = json.next_member() == "move_ms";
        engine.move_time = std::chrono::milliseconds(json.number(longest_saved_engine_move.count()));
        if (!is_timed || engine.move_time.count() == 0) {
            json.give_up();
        }
        opponent = std::move(engine);
    } else if (kind == "resident") {
        const auto resident = parse_resident(json.plain_text());
        if (!resident) {
            json.give_up();
        }
        opponent = resident.value_or(Resident{});
    } else if (const auto level = opponent_level(json.plain_text()); level && kind == "level") {
        opponent = *level;
    } else {
        json.give_up();
    }
    if (json.next_member()) {
        json.give_up();
    }
    return opponent;
}

struct Skimmed {
    MatchResult result;
    int version = 0;
};

struct ResultMember {
    std::string_view name;
    void (*skim)(Skimmer& json, Skimmed& into);
};

/// Only the last two may be missing.
constexpr std::array<ResultMember, 14> result_members{{
    {"assisted", [](Skimmer& json, Skimmed& into) { into.result.assisted = json.flag(); }},
    {"ended_at",
     [](Skimmer& json, Skimmed& into) {
         into.result.time = Timestamp(std::chrono::seconds(json.number(latest_saved_time.count())));
     }},
    {"format", [](Skimmer& json, Skimmed&) { skim_name<int>(json, std::array{result_form.format}); }},
    {"id", [](Skimmer& json, Skimmed& into) { into.result.id = json.wide_number(); }},
    {"match", [](Skimmer& json, Skimmed&) { json.skip_escaped_text(); }},
    {"moves", [](Skimmer& json, Skimmed& into) { into.result.moves = skim_int(json); }},
    {"number", [](Skimmer& json, Skimmed& into) { into.result.number = json.number(largest_result_number); }},
    {"on_time", [](Skimmer& json, Skimmed& into) { into.result.on_time = json.flag(); }},
    {"opponent", [](Skimmer& json, Skimmed& into) { into.result.opponent = skim_opponent(json); }},
    {"player",
     [](Skimmer& json, Skimmed& into) { into.result.player = skim_name<Color>(json, color_names); }},
    {"verdict",
     [](Skimmer& json, Skimmed& into) { into.result.verdict = skim_name<Verdict>(json, verdict_names); }},
    {"version", [](Skimmer& json, Skimmed& into) { into.version = skim_int(json, result_form.version); }},
    {"conceded", [](Skimmer& json, Skimmed& into) { into.result.conceded = json.flag(); }},
    {"opponent_rating",
     [](Skimmer& json, Skimmed& into) {
         into.result.opponent_rating = skim_int(json, highest_saved_rating);
     }},
}};

}  // namespace

std::string encode_result(const MatchResult& result, const Match& finished) {
    Json json = blank_form(result_form);
    json.update({
        {"id", std::to_string(result.id)},
        {"number", result.number},
        {"ended_at", result.time.time_since_epoch().count()},
        {"opponent", json_of(result.opponent)},
        {"player", color_names[index(result.player)]},
        {"verdict", verdict_names[static_cast<std::size_t>(result.verdict)]},
        {"moves", result.moves},
        {"assisted", result.assisted},
        {"on_time", result.on_time},
        // As text, so that the match keeps a version of its own and is parsed only when it is wanted.
        {"match", encode_match(finished)},
    });
    if (result.conceded) {
        json["conceded"] = true;
    }
    if (result.opponent_rating) {
        json["opponent_rating"] = *result.opponent_rating;
    }
    return json.dump();
}

Result<MatchResult> decode_result(std::string_view text) {
    return storage::read_value(text, result_form, result_in);
}

std::optional<MatchResult> skim_result(std::string_view text) {
    Skimmer json(text);
    Skimmed skimmed;
    std::bitset<result_members.size()> seen;
    for (auto name = json.first_member(); name; name = json.next_member()) {
        const auto member = std::ranges::find(result_members, *name, &ResultMember::name);
        if (member == result_members.end()) {
            return std::nullopt;
        }
        member->skim(json, skimmed);
        seen.set(static_cast<std::size_t>(member - result_members.begin()));
    }
    seen.set(result_members.size() - 1).set(result_members.size() - 2);
    if (!json.succeeded() || !seen.all() || skimmed.version == 0) {
        return std::nullopt;
    }
    if (skimmed.version == 1) {
        skimmed.result.opponent_rating = version_1_rating(skimmed.result.opponent);
    }
    return std::move(skimmed.result);
}

std::optional<MatchResult> summary_of_result(std::string_view text) {
    if (auto skimmed = skim_result(text)) {
        return skimmed;
    }
    auto decoded = decode_result(text);
    return decoded ? std::optional(std::move(*decoded)) : std::nullopt;
}

Result<Match> decode_result_match(std::string_view text) {
    return storage::read_value(text, result_form, [](const Field& json) { return json["match"].text(); })
        .and_then(decode_match);
}

std::string renumber_result(std::string_view text, std::uint64_t number) {
    Json json = Json::parse(text);
    json["number"] = number;
    return json.dump();
}

}  // namespace parlor::chess
