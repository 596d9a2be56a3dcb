#include "chess/saves/usual_game.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "chess/saves/forms.hpp"
#include "chess/saves/json_fields.hpp"

namespace parlor::chess {
namespace {

using namespace fields;

/// In the order of `Odds`.
constexpr std::array odds_names{"none", "pawn", "knight", "rook", "queen"};

storage::Key usual_game_key() {
    return {usual_game_collection, "usual-game"};
}

/// The nearest choice that can be made today.
UsualGame within_range(UsualGame usual) {
    if (auto* engine = std::get_if<OutsideEngine>(&usual.terms.opponent)) {
        engine->move_time = std::clamp(engine->move_time, shortest_engine_move, longest_engine_move);
    }
    if (usual.terms.clocks) {
        for (Allowance& allowance : *usual.terms.clocks) {
            allowance.initial = std::min(allowance.initial, longest_initial_time);
            allowance.increment = std::min(allowance.increment, longest_increment);
        }
    }
    return usual;
}

}  // namespace

Result<UsualGame> decode_usual_game(std::string_view text) {
    return storage::read_value(text, usual_game_form, [](const Field& json) {
        const auto is_set = [&](const char* name) { return json.has(name) && json[name].flag(); };
        return UsualGame{terms_in(json), json["variant"].named<Variant>(variant_names), is_set("either_side"),
                         json.has("odds") ? json["odds"].named<Odds>(odds_names) : Odds::None,
                         is_set("player_gives_odds")};
    });
}

UsualGame load_usual_game(const storage::Store& store) {
    return within_range(decode_usual_game(store.get(usual_game_key()).value_or("")).value_or(UsualGame{}));
}

void save_usual_game(storage::Store& store, const UsualGame& usual) {
    Json json = blank_form(usual_game_form);
    json.update(json_of(usual.terms));
    json["variant"] = variant_names[static_cast<std::size_t>(usual.variant)];
    json["either_side"] = usual.either_side;
    json["odds"] = odds_names[static_cast<std::size_t>(usual.odds)];
    json["player_gives_odds"] = usual.player_gives_odds;
    store.put(usual_game_key(), json.dump());
}

}  // namespace parlor::chess
