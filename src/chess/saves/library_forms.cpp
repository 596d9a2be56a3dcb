#include "chess/saves/library_forms.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "chess/library/card.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/json_fields.hpp"
#include "store/shelf.hpp"

namespace parlor::chess::library {
namespace {

using fields::Field;
using fields::Json;

constexpr int most_games_in_a_pack = 100'000;

std::string shelf_name_in(const Field& field) {
    field.expect(storage::is_digest(field.text()), "a name on the shelf");
    return field.text();
}

std::optional<int> percent_in(const Field& field) {
    return field.is_null() ? std::nullopt : std::optional(field.number(0, 100));
}

Json percent_json(std::optional<int> percent) {
    return percent ? Json(*percent) : Json();
}

std::optional<int> whole_percent(std::optional<double> accuracy) {
    return accuracy ? std::optional(static_cast<int>(std::lround(*accuracy))) : std::nullopt;
}

std::vector<std::string> texts_in(const Field& list) {
    std::vector<std::string> texts;
    for (const Field& item : list.items()) {
        texts.push_back(item.text());
    }
    return texts;
}

}  // namespace

std::string encode_pack_entry(const PackEntry& entry) {
    Json json = blank_form(pack_form);
    json["folder"] = entry.folder;
    json["time"] = entry.time.time_since_epoch().count();
    json["part"] = entry.part;
    json["games"] = entry.games;
    json["moves"] = entry.moves;
    json["pgn"] = entry.pgn;
    json["removed"] = entry.removed;
    return json.dump();
}

Result<PackEntry> decode_pack_entry(std::string_view text) {
    return storage::read_value(text, pack_form, [](const Field& json) {
        PackEntry entry{json["folder"].text(),        fields::time_in(json["time"]),
                        json["part"].number(),        json["games"].number(1, most_games_in_a_pack),
                        shelf_name_in(json["moves"]), shelf_name_in(json["pgn"])};
        for (const Field& place : json["removed"].items()) {
            entry.removed.push_back(
                place.number(entry.removed.empty() ? 0 : entry.removed.back() + 1, entry.games - 1));
        }
        return entry;
    });
}

std::string encode_single_game(const SingleGame& game) {
    Json json = blank_form(single_game_form);
    json["folder"] = game.folder;
    json["time"] = game.time.time_since_epoch().count();
    if (game.own_side) {
        json["side"] = fields::color_names[index(*game.own_side)];
    }
    json["pgn"] = game.pgn;
    return json.dump();
}

Result<SingleGame> decode_single_game(std::string_view text) {
    return storage::read_value(text, single_game_form, [](const Field& json) {
        return SingleGame{
            json["folder"].text(), fields::time_in(json["time"]),
            json.has("side") ? std::optional(json["side"].named<Color>(fields::color_names)) : std::nullopt,
            json["pgn"].text()};
    });
}

Insight insight_from(const PgnGame& game, const coach::Review& review, Color side, Timestamp now) {
    const std::string card = card_line("", game);
    Insight insight{std::string(read_card(card).date), now, whole_percent(review.accuracy[index(side)])};
    for (const coach::Phase phase : coach::phases) {
        insight.phase_accuracy[static_cast<std::size_t>(phase)] =
            whole_percent(phase_accuracy(game.game, review, phase, side));
    }
    for (const coach::MoveReview& move : review.moves) {
        if (move.mover == side && move.why) {
            for (const tactics::Theme theme : move.why->themes) {
                (move.why->is_punishment() ? insight.allowed : insight.missed).emplace_back(name(theme));
            }
        }
    }
    return insight;
}

std::string encode_insight(const Insight& insight) {
    Json json = blank_form(insight_form);
    json["date"] = insight.date;
    json["reviewed"] = insight.reviewed.time_since_epoch().count();
    json["accuracy"] = percent_json(insight.accuracy);
    for (const coach::Phase phase : coach::phases) {
        json[std::string(name(phase))] =
            percent_json(insight.phase_accuracy[static_cast<std::size_t>(phase)]);
    }
    json["missed"] = insight.missed;
    json["allowed"] = insight.allowed;
    return json.dump();
}

Result<Insight> decode_insight(std::string_view text) {
    return storage::read_value(text, insight_form, [](const Field& json) {
        return Insight{
            json["date"].text(),
            fields::time_in(json["reviewed"]),
            percent_in(json["accuracy"]),
            {percent_in(json["opening"]), percent_in(json["middlegame"]), percent_in(json["endgame"])},
            texts_in(json["missed"]),
            texts_in(json["allowed"])};
    });
}

}  // namespace parlor::chess::library
