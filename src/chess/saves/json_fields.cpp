#include "chess/saves/json_fields.hpp"

#include <nlohmann/json.hpp>

namespace parlor::chess::fields {
namespace {

/// In the order of `Mode`.
constexpr std::array mode_names{"single", "two"};

template <class Duration>
Duration duration_in(const Field& field, Duration shortest, Duration longest) {
    return Duration(field.number(static_cast<int>(shortest.count()), static_cast<int>(longest.count())));
}

Allowance allowance_in(const Field& json) {
    return {duration_in(json["initial_s"], std::chrono::seconds(1), longest_saved_clock),
            duration_in(json["increment_s"], std::chrono::seconds(0), longest_saved_clock)};
}

}  // namespace

std::optional<Level> opponent_level(std::string_view name) {
    const auto level = parse_level(name);
    return level == Level::Hint ? std::nullopt : level;
}

Timestamp time_in(const Field& field) {
    return Timestamp(std::chrono::seconds(field.bits(latest_saved_time.count())));
}

Json json_of(const Opponent& opponent) {
    if (const auto* matched = std::get_if<Matched>(&opponent)) {
        return {{"matched", matched->rating}};
    }
    if (const auto* engine = std::get_if<OutsideEngine>(&opponent)) {
        return {{"engine", engine->name}, {"move_ms", engine->move_time.count()}};
    }
    if (const auto* resident = std::get_if<Resident>(&opponent)) {
        return {{"resident", name(*resident)}};
    }
    return {{"level", name(std::get<Level>(opponent))}};
}

Opponent opponent_in(const Field& json) {
    if (json.has("matched")) {
        return Matched{json["matched"].number(0, highest_saved_rating)};
    }
    if (json.has("engine")) {
        return OutsideEngine{json["engine"].text(), duration_in(json["move_ms"], std::chrono::milliseconds(1),
                                                                longest_saved_engine_move)};
    }
    if (json.has("resident")) {
        const auto resident = parse_resident(json["resident"].text());
        json["resident"].expect(resident.has_value(), "one of the castle's nine");
        return *resident;
    }
    const auto level = opponent_level(json["level"].text());
    json["level"].expect(level.has_value(), "a level to play against");
    return *level;
}

Json json_of(const Terms& terms) {
    Json json{{"mode", mode_names[static_cast<std::size_t>(terms.mode)]},
              {"opponent", json_of(terms.opponent)},
              {"player", color_names[index(terms.player)]}};
    if (terms.clocks) {
        for (const Color side : colors) {
            const Allowance& allowance = (*terms.clocks)[index(side)];
            json["clocks"][color_names[index(side)]] = {{"initial_s", allowance.initial.count()},
                                                        {"increment_s", allowance.increment.count()}};
        }
    }
    return json;
}

Terms terms_in(const Field& json) {
    Terms terms{json["mode"].named<Mode>(mode_names), opponent_in(json["opponent"]),
                json["player"].named<Color>(color_names)};
    if (json.has("clocks")) {
        terms.clocks =
            TimeControl{allowance_in(json["clocks"]["white"]), allowance_in(json["clocks"]["black"])};
    }
    return terms;
}

}  // namespace parlor::chess::fields
