#include "wordmonger/play/save.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <set>
#include <stdexcept>
#include <utility>

#include <nlohmann/json.hpp>

#include "wordmonger/rules/gravity.hpp"

namespace parlor::wordmonger {
namespace {

using Json = nlohmann::json;

constexpr std::string_view save_format = "parlor-wordmonger-run";
constexpr std::size_t largest_save_bytes = 1U << 20U;
// Beyond any real run, and low enough that playing on cannot overflow.
constexpr int largest_count = 1'000'000'000;
constexpr int largest_level = 10'000;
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
    return {{"word", played.word}, {"points", played.points}};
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
            {"letter", std::string(1, tile.letter)},
            {"condition", condition_names[static_cast<std::size_t>(tile.condition)]},
            {"burnt_ticks", tile.burnt_ticks}};
}

Json write_bird(const Bird& bird) {
    return {{"ticks", bird.ticks}, {"egg_column", bird.egg_column ? Json(*bird.egg_column) : Json()}};
}

/// Thrown while reading, and caught in `decode`.
struct Damage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw Damage(otherwise);
    }
}

/// A JSON value that knows its path, so that a complaint can name it.
class Field {
public:
    explicit Field(const Json& json, std::string path = {}) : json_(&json), path_(std::move(path)) {}

    Field operator[](const char* name) const {
        std::string path = path_.empty() ? name : fmt::format("{}.{}", path_, name);
        if (!json_->contains(name)) {
            throw Damage(fmt::format("{} is missing", path));
        }
        return Field(json_->at(name), std::move(path));
    }

    Field operator[](Cell cell) const {
        expect(json_->is_array() && json_->size() == cell_count,
               fmt::format("a list of {} cells", cell_count));
        return Field(json_->at(cell.index()), fmt::format("{}[{}]", path_, cell.index()));
    }

    bool is_null() const { return json_->is_null(); }

    bool flag() const {
        expect(json_->is_boolean(), "true or false");
        return json_->get<bool>();
    }

    std::uint64_t bits() const {
        expect(json_->is_number_unsigned(), "a whole number that is not negative");
        return json_->get<std::uint64_t>();
    }

    int number(int low = 0, int high = largest_count) const {
        expect(json_->is_number_unsigned() && std::cmp_greater_equal(bits(), low) &&
                   std::cmp_less_equal(bits(), high),
               fmt::format("a whole number from {} to {}", low, high));
        return json_->get<int>();
    }

    std::string text() const {
        expect(json_->is_string(), "text");
        return json_->get<std::string>();
    }

    std::string letters(int fewest, int most) const {
        std::string letters = text();
        expect(std::ssize(letters) >= fewest && std::ssize(letters) <= most &&
                   std::ranges::all_of(letters, [](char letter) { return letter >= 'a' && letter <= 'z'; }),
               fmt::format("{} to {} letters from a to z", fewest, most));
        return letters;
    }

    /// A word, or nothing.
    std::string word() const { return text().empty() ? "" : letters(shortest_word, longest_word); }

    void expect(bool holds, std::string_view wanted) const {
        if (!holds) {
            throw Damage(fmt::format("{} should be {}", path_, wanted));
        }
    }

private:
    const Json* json_;
    std::string path_;
};

PlayedWord read_played(const Field& field) {
    return {field["word"].word(), field["points"].number()};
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
    const auto* const name = std::ranges::find(condition_names, field["condition"].text());
    field["condition"].expect(name != condition_names.end(), "a known condition");
    const auto condition = static_cast<Condition>(name - condition_names.begin());
    return {field["id"].number(1, next_id - 1), field["letter"].letters(1, 1).front(), condition,
            field["burnt_ticks"].number(0, condition == Condition::Bomb ? fuse_ticks : 0)};
}

Bird read_bird(const Field& field) {
    Bird bird{field["ticks"].number(), std::nullopt};
    if (const Field column = field["egg_column"]; !column.is_null()) {
        bird.egg_column = column.number(0, board_size - 1);
    }
    return bird;
}

State read_state(const Field& root) {
    State state;
    state.seed = root["seed"].bits();
    state.rolls = Random(root["rolls"].bits());
    state.level = root["level"].number(1, largest_level);
    state.over = root["over"].flag();
    state.reserve = root["reserve"].letters(0, level_tile_count(state.level) - cell_count);
    state.next_tile_id = root["next_tile_id"].number(1);
    for (const Cell cell : all_cells) {
        state.board.set_multiplier(cell, root["gems"][cell].number(1, highest_multiplier));
        if (const Field tile = root["tiles"][cell]; !tile.is_null()) {
            state.board[cell] = read_tile(tile, state.next_tile_id);
        }
    }
    state.board_changed = root["board_changed"].flag();
    state.run = read_figures(root["run"]);
    state.this_level = read_figures(root["this_level"]);
    state.powers = {root["word_power"].number(0, 5000),
                    root["speed_power"].number(0, largest_speed_thousandths)};
    state.long_word_streak = root["long_word_streak"].number(0, hattrick_words - 1);
    state.bonus = {root["bonus"]["word"].word(), root["bonus"]["ticks"].number()};
    if (const Field rush = root["rush_ticks_left"]; !rush.is_null()) {
        state.rush_ticks_left = rush.number(1, rush_ticks);
    }
    state.bomb_timer_ticks = root["bomb_timer_ticks"].number();
    state.refusal_streak = root["refusal_streak"].number();
    state.slides_since_rocket = root["slides_since_rocket"].number(0, rocket_free_slides);
    if (const Field bird = root["bird"]; !bird.is_null()) {
        state.bird = read_bird(bird);
    }
    state.bird_away_ticks = root["bird_away_ticks"].number();
    return state;
}

/// Checks what no single field shows.
void check_consistency(const State& state) {
    const Board& board = state.board;
    std::set<TileId> ids;
    for (const Cell cell : all_cells) {
        if (const auto& tile = board[cell]) {
            require(ids.insert(tile->id).second, "two tiles have the same id");
            require(tile->burnt_ticks < fuse_ticks || state.over, "a bomb has exploded but the run goes on");
        }
    }
    require(plan_fall(board).empty(), "a tile floats above an empty cell");
    require(state.reserve.empty() || board.tile_count() == cell_count,
            "the board has gaps although tiles are in reserve");
    require(state.tiles_left() + state.this_level.letters + state.this_level.tiles_broken <=
                level_tile_count(state.level),
            "there are more tiles than the level has");
    require(std::ssize(board.cells_with(Condition::Bomb)) <= most_bombs, "there are too many bombs");
    require(!state.rush_ticks_left || state.tiles_left() <= endgame_tiles,
            "there are too many tiles for Rush");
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
    Json json;
    json["format"] = save_format;
    json["version"] = save_version;
    json["seed"] = state.seed;
    json["rolls"] = state.rolls.state();
    json["level"] = state.level;
    json["over"] = state.over;
    json["tiles"] = std::move(tiles);
    json["gems"] = std::move(gems);
    json["reserve"] = state.reserve;
    json["next_tile_id"] = state.next_tile_id;
    json["board_changed"] = state.board_changed;
    json["run"] = write_figures(state.run);
    json["this_level"] = write_figures(state.this_level);
    json["word_power"] = state.powers.word_thousandths;
    json["speed_power"] = state.powers.speed_thousandths;
    json["long_word_streak"] = state.long_word_streak;
    json["bonus"] = {{"word", state.bonus.word}, {"ticks", state.bonus.ticks}};
    json["rush_ticks_left"] = state.rush_ticks_left ? Json(*state.rush_ticks_left) : Json();
    json["bomb_timer_ticks"] = state.bomb_timer_ticks;
    json["refusal_streak"] = state.refusal_streak;
    json["slides_since_rocket"] = state.slides_since_rocket;
    json["bird"] = state.bird ? write_bird(*state.bird) : Json();
    json["bird_away_ticks"] = state.bird_away_ticks;
    return json.dump();
}

Result<State, LoadError> decode(std::string_view text) {
    try {
        require(text.size() <= largest_save_bytes, "it is larger than the limit of 1 MiB");
        const Json json = Json::parse(text, nullptr, /*allow_exceptions=*/false);
        require(!json.is_discarded(), "it is not valid JSON");
        const Field root(json);
        root["format"].expect(root["format"].text() == save_format, save_format);
        const int version = root["version"].number(1, std::numeric_limits<int>::max());
        if (version > save_version) {
            return refuse(
                LoadError{LoadError::Kind::NewerVersion,
                          fmt::format("the saved run has version {}, and this release reads up to {}",
                                      version, save_version)});
        }
        State state = read_state(root);
        check_consistency(state);
        return state;
    } catch (const Damage& damage) {
        return refuse(
            LoadError{LoadError::Kind::Damaged, fmt::format("the saved run is damaged: {}", damage.what())});
    }
}

}  // namespace parlor::wordmonger
