#include "wordmonger/saves/save.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <utility>

#include <nlohmann/json.hpp>

#include "wordmonger/play/replays/json_fields.hpp"
#include "wordmonger/play/replays/variant_json.hpp"
#include "wordmonger/rules/journey/deal.hpp"
#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/tiles/gravity.hpp"

namespace parlor::wordmonger {
namespace {

using Json = nlohmann::json;
using storage::Damage;

/// Version 1 has no `rules`, `language` or `variant`, as there was only one of each, and has its 64-bit
/// members as numbers.
constexpr storage::Form run_form{"parlor-wordmonger-run", 2, "saved run"};
// Beyond any real run, and low enough that playing on cannot overflow.
constexpr int largest_level = 10'000;
constexpr int most_reserve_letters = 100'000;
constexpr int largest_speed_thousandths = 10'000'000;

/// By `Condition`.
constexpr std::array<std::string_view, 4> condition_names{"plain", "bomb", "locked", "cracked"};

constexpr std::array<std::pair<const char*, int Figures::*>, 9> figure_names{{
    {"ticks", &Figures::ticks},
    {"points", &Figures::points},
    {"words", &Figures::words},
    {"letters", &Figures::letters},
    {"slides", &Figures::slides},
    {"hattricks", &Figures::hattricks},
    {"bonus_words", &Figures::bonus_words},
    {"bombs_defused", &Figures::bombs_defused},
    {"tiles_broken", &Figures::tiles_broken},
}};

Json write_played(const PlayedWord& played) {
    return {{"word", text_of(played.word)}, {"points", played.points}};
}

Json write_figures(const Figures& figures) {
    Json json{{"best", write_played(figures.best)}, {"longest", write_played(figures.longest)}};
    for (const auto& [name, figure] : figure_names) {
        json[name] = figures.*figure;
    }
    return json;
}

Json write_tile(const Tile& tile) {
    return {{"id", tile.id},
            {"letter", text_of({&tile.letter, 1})},
            {"condition", condition_names[static_cast<std::size_t>(tile.condition)]},
            {"burnt_ticks", tile.burnt_ticks}};
}

Json write_bird(const Bird& bird) {
    return {{"ticks", bird.ticks}, {"egg_column", bird.egg_column ? Json(*bird.egg_column) : Json()}};
}

void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw Damage(otherwise);
    }
}

std::vector<Field> cells_in(const Field& field) {
    std::vector<Field> cells = field.items();
    field.expect(cells.size() == cell_count, fmt::format("a list of {} cells", cell_count));
    return cells;
}

PlayedWord read_played(const Field& field) {
    return {word_in(field["word"]), field["points"].number()};
}

Figures read_figures(const Field& field) {
    Figures figures;
    for (const auto& [name, figure] : figure_names) {
        figures.*figure = field[name].number();
    }
    figures.best = read_played(field["best"]);
    figures.longest = read_played(field["longest"]);
    return figures;
}

Tile read_tile(const Field& field, TileId next_id) {
    const auto condition = field["condition"].named<Condition>(condition_names);
    return {field["id"].number(1, next_id - 1), letters_in(field["letter"], 1, 1).front(), condition,
            condition == Condition::Bomb ? field["burnt_ticks"].number() : field["burnt_ticks"].number(0, 0)};
}

Bird read_bird(const Field& field) {
    Bird bird{field["ticks"].number(), std::nullopt};
    if (const Field column = field["egg_column"]; !column.is_null()) {
        bird.egg_column = column.number(0, board_size - 1);
    }
    return bird;
}

bool is_first_version(const Field& root) {
    return root["version"].number() == 1;
}

void read_journey(const Field& root, State& state) {
    give_shape(state.board, plan_of(state).shape);
    for (const Field& egg : root["eggs"].items()) {
        const Cell cell = all_cells.at(static_cast<std::size_t>(egg.number(0, cell_count - 1)));
        egg.expect(!state.board.is_closed(cell), "an open cell");
        state.board.put_egg(cell);
    }
    state.themed_words_played = root["themed_words_played"].number();
}

State read_state(const Field& root, const Rules& rules) {
    const auto wide = [&root](const char* name) {
        return is_first_version(root) ? root[name].bits() : hex_in(root[name]);
    };
    State state;
    state.rules = &rules;
    state.mode = root["mode"].named<Mode>(mode_names);
    state.variant = variant_in(root, state.mode);
    state.language = language_in(root);
    state.seed = wide("seed");
    state.rolls = Random(wide("rolls"));
    state.level = root["level"].number(1, largest_level);
    state.over = root["over"].flag();
    state.reserve = letters_in(root["reserve"], 0, most_reserve_letters);
    state.next_tile_id = root["next_tile_id"].number(1);
    const std::vector<Field> gems = cells_in(root["gems"]);
    const std::vector<Field> tiles = cells_in(root["tiles"]);
    for (const Cell cell : all_cells) {
        state.board.set_multiplier(cell, gems[cell.index()].number(1, highest_multiplier));
        if (const Field& tile = tiles[cell.index()]; !tile.is_null()) {
            state.board[cell] = read_tile(tile, state.next_tile_id);
        }
    }
    state.board_changed = root["board_changed"].flag();
    state.run = read_figures(root["run"]);
    state.this_level = read_figures(root["this_level"]);
    state.powers = {word_power_in(root["word_power"]),
                    root["speed_power"].number(0, largest_speed_thousandths)};
    state.long_word_streak = root["long_word_streak"].number();
    state.bonus = {word_in(root["bonus"]["word"]), root["bonus"]["ticks"].number()};
    if (const Field rush = root["rush_ticks_left"]; !rush.is_null()) {
        state.rush_ticks_left = rush.number(1);
    }
    state.bomb_timer_ticks = root["bomb_timer_ticks"].number();
    state.refusal_streak = root["refusal_streak"].number();
    state.slides_since_rocket = root["slides_since_rocket"].number();
    if (const Field bird = root["bird"]; !bird.is_null()) {
        state.bird = read_bird(bird);
    }
    state.bird_away_ticks = root["bird_away_ticks"].number();
    if (state.on_journey()) {
        read_journey(root, state);
    }
    return state;
}

/// Checks what no single field shows.
void check_consistency(const State& state) {
    const Board& board = state.board;
    std::set<TileId> ids;
    bool has_gaps = false;
    for (const Cell cell : all_cells) {
        has_gaps = has_gaps || (!board[cell] && board.takes_tiles(cell));
        if (const auto& tile = board[cell]) {
            require(board.takes_tiles(cell), "a tile stands on an egg or a closed cell");
            require(ids.insert(tile->id).second, "two tiles have the same id");
        }
    }
    const bool has_enye = board.letters()[enye - 'a'] > 0 || state.reserve.find(enye) != std::string::npos;
    require(!has_enye || state.language == WordLanguage::Spanish, "only Spanish has the tile ñ");
    require(plan_fall(board).empty(), "a tile floats above an empty cell");
    require(state.reserve.empty() || !has_gaps, "the board has gaps although tiles are in reserve");
    for (const auto& [name, figure] : figure_names) {
        if (state.this_level.*figure > state.run.*figure) {
            throw Damage(fmt::format("this_level.{0} is more than run.{0}", name));
        }
    }
}

}  // namespace

std::string encode(const State& state) {
    Json tiles = Json::array();
    Json gems = Json::array();
    for (const Cell cell : all_cells) {
        tiles.push_back(state.board[cell] ? write_tile(*state.board[cell]) : Json());
        gems.push_back(state.board.multiplier(cell));
    }
    Json json = blank_form(run_form);
    json["rules"] = state.rules->version;
    json["mode"] = name(state.mode);
    json["variant"] = variant_json(state.variant);
    json["language"] = code(state.language);
    json["seed"] = hex_text(state.seed);
    json["rolls"] = hex_text(state.rolls.state());
    json["level"] = state.level;
    json["over"] = state.over;
    json["tiles"] = std::move(tiles);
    json["gems"] = std::move(gems);
    json["reserve"] = text_of(state.reserve);
    json["next_tile_id"] = state.next_tile_id;
    json["board_changed"] = state.board_changed;
    json["run"] = write_figures(state.run);
    json["this_level"] = write_figures(state.this_level);
    json["word_power"] = state.powers.word_thousandths;
    json["speed_power"] = state.powers.speed_thousandths;
    json["long_word_streak"] = state.long_word_streak;
    json["bonus"] = {{"word", text_of(state.bonus.word)}, {"ticks", state.bonus.ticks}};
    json["rush_ticks_left"] = state.rush_ticks_left ? Json(*state.rush_ticks_left) : Json();
    json["bomb_timer_ticks"] = state.bomb_timer_ticks;
    json["refusal_streak"] = state.refusal_streak;
    json["slides_since_rocket"] = state.slides_since_rocket;
    json["bird"] = state.bird ? write_bird(*state.bird) : Json();
    json["bird_away_ticks"] = state.bird_away_ticks;
    if (state.on_journey()) {
        json["eggs"] = Json::array();
        for (const Cell egg : state.board.eggs()) {
            json["eggs"].push_back(egg.index());
        }
        json["themed_words_played"] = state.themed_words_played;
    }
    return json.dump();
}

Result<State, LoadError> decode(std::string_view text) {
    State state;
    int rules_version = 0;
    const auto read = read_form(text, run_form, [&](const Field& root) {
        rules_version = is_first_version(root) ? 1 : root["rules"].number(1);
        if (const Rules* rules = find_rules(rules_version)) {
            state = read_state(root, *rules);
            check_consistency(state);
        }
    });
    if (read && find_rules(rules_version) == nullptr) {
        return refuse(LoadError{LoadError::Kind::NewerVersion,
                                fmt::format("the saved run is from a newer release: it is under rules "
                                            "version {}, and this one has up to {}",
                                            rules_version, latest_rules().version)});
    }
    return read.map([&] { return std::move(state); });
}

}  // namespace parlor::wordmonger
