#include "chess/saves/match_json.hpp"

#include <array>
#include <utility>

#include <nlohmann/json.hpp>

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/json_fields.hpp"

namespace parlor::chess {
namespace {

using namespace fields;

constexpr std::chrono::milliseconds longest_time_played = std::chrono::years(10);

Game game_in(const Field& json) {
    const auto start = parse_fen(json["start"].text(), json["variant"].named<Variant>(variant_names));
    if (!start) {
        json["start"].reject(start.error().message);
    }
    Game game(*start);
    const std::string moves = json["moves"].text();
    for (const std::string_view word : split_words(moves)) {
        const auto move = parse_uci(game.position(), word);
        if (!move) {
            json["moves"].reject(move.error().message);
        }
        game.play(*move);
    }
    return game;
}

std::vector<std::chrono::milliseconds> turns_in(const Field& list, const Game& game,
                                                const TimeControl& clocks) {
    const std::vector<Field> items = list.items();
    list.expect(items.size() == game.positions().size(), "one longer than the moves");
    std::array<std::chrono::milliseconds, 2> left{clocks[0].initial, clocks[1].initial};
    std::vector<std::chrono::milliseconds> turns;
    for (const Field& item : items) {
        const int side = index(game.positions()[turns.size()].side_to_move());
        turns.emplace_back(item.bits(left[side].count()));
        left[side] += clocks[side].increment - turns.back();
    }
    return turns;
}

MatchState state_in(const Field& json) {
    MatchState state{
        .id = json["id"].wide_number(),
        .seed = json["seed"].wide_number(),
        .terms = terms_in(json),
        .game = game_in(json),
        .assisted = json["assisted"].flag(),
        .time_played = std::chrono::milliseconds(json["played_ms"].bits(longest_time_played.count())),
    };
    if (json.has("weakest")) {
        state.weakest = opponent_in(json["weakest"]);
    }
    if (state.terms.clocks) {
        state.turns = turns_in(json["turns_ms"], state.game, *state.terms.clocks);
    }
    return state;
}

/// The endings that the moves do not show, by their stored names.
std::vector<std::pair<std::string_view, Outcome>> settlements_of(const Match& match) {
    std::vector<std::pair<std::string_view, Outcome>> settlements{
        {"resignation", {Ending::Resignation, opposite(match.resigning_side())}},
        {"drawn_resignation", {Ending::Resignation, std::nullopt}},
        {"agreement", {Ending::Agreement, std::nullopt}},
        {"locked_position", {Ending::LockedPosition, std::nullopt}}};
    if (match.is_computer(match.position().side_to_move())) {
        settlements.emplace_back("concession", Outcome{Ending::Resignation, match.terms().player});
    }
    return settlements;
}

void settle_as_saved(Match& match, const Field& json) {
    if (!json.has("settled_by")) {
        return;
    }
    const std::string how = json["settled_by"].text();
    for (const auto& [name, outcome] : settlements_of(match)) {
        if (name == how && match.settle(outcome)) {
            return;
        }
    }
    json["settled_by"].reject(quote(how) + " cannot have ended this game");
}

std::string moves_as_text(const Game& game) {
    std::string text;
    for (const Move move : game.moves()) {
        text += (text.empty() ? "" : " ") + to_uci(move, game.start().variant());
    }
    return text;
}

}  // namespace

std::string encode_match(const Match& match, std::optional<Timestamp> time) {
    const MatchState& state = match.state();
    Json json = blank_form(match_form);
    json.update(json_of(state.terms));
    json.update({
        {"id", std::to_string(state.id)},
        {"seed", std::to_string(state.seed)},
        {"variant", variant_names[static_cast<std::size_t>(state.game.start().variant())]},
        {"start", to_fen(state.game.start())},
        {"moves", moves_as_text(state.game)},
        {"assisted", state.assisted},
        {"played_ms", state.time_played.count()},
    });
    if (time) {
        json["saved_at"] = time->time_since_epoch().count();
    }
    if (state.weakest) {
        json["weakest"] = json_of(*state.weakest);
    }
    for (const std::chrono::milliseconds turn : state.turns) {
        json["turns_ms"].push_back(turn.count());
    }
    for (const auto& [name, outcome] : settlements_of(match)) {
        if (state.settled == outcome) {
            json["settled_by"] = name;
        }
    }
    return json.dump();
}

Result<Save> decode_save(std::string_view text) {
    Save save;
    const auto read = read_form(text, match_form, [&](const Field& json) {
        save.match = Match(state_in(json));
        settle_as_saved(save.match, json);
        if (json.has("saved_at")) {
            save.time = time_in(json["saved_at"]);
        }
    });
    return read.map_error(storage::plain_error).map([&] { return std::move(save); });
}

Result<Match> decode_match(std::string_view text) {
    return decode_save(text).map([](Save save) { return std::move(save.match); });
}

}  // namespace parlor::chess
