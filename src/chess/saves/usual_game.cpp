#include "chess/saves/usual_game.hpp"

#include <nlohmann/json.hpp>

#include "chess/saves/json_fields.hpp"

namespace parlor::chess {
namespace {

using namespace fields;

constexpr Form usual_game_form{"parlor-chess-usual-game", 1, "choice of game"};

storage::Key usual_game_key() {
    return {"chess.settings", "usual-game"};
}

}  // namespace

UsualGame load_usual_game(const storage::Store& store) {
    UsualGame usual;
    const auto read = read_form(
        store.get(usual_game_key()).value_or(""), usual_game_form,
        [&](const Field& json) { usual = {terms_in(json), json["variant"].named<Variant>(variant_names)}; });
    return read ? usual : UsualGame{};
}

void save_usual_game(storage::Store& store, const UsualGame& usual) {
    Json json = blank_form(usual_game_form);
    json.update(json_of(usual.terms));
    json["variant"] = variant_names[static_cast<std::size_t>(usual.variant)];
    store.put(usual_game_key(), json.dump());
}

}  // namespace parlor::chess
