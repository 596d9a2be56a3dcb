#include "chess/play/match_json.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"

namespace parlor::chess {
namespace {

using Json = nlohmann::json;

constexpr std::string_view match_format = "parlor-chess-match";
constexpr std::size_t largest_match_bytes = 1U << 20U;
constexpr std::chrono::milliseconds longest_time_played = std::chrono::years(10);

// Each is in the order of its enumeration.
constexpr std::array mode_names{"single", "two"};
constexpr std::array color_names{"white", "black"};
constexpr std::array variant_names{"standard", "chess960"};

/// Thrown while reading, and caught in `decode_match`.
struct BadField : std::runtime_error {
    BadField(std::string_view field, std::string_view cause)
        : std::runtime_error(fmt::format("{}: {}", field, cause)) {}
};

std::string text_at(const Json& json, const char* field) {
    return json.at(field).get<std::string>();
}

template <class Enum, std::size_t Count>
Enum named_at(const Json& json, const char* field, const std::array<const char*, Count>& names) {
    const std::string text = text_at(json, field);
    const auto found = std::ranges::find(names, text);
    if (found == names.end()) {
        throw BadField(field, quote(text) + " is not known");
    }
    return static_cast<Enum>(found - names.begin());
}

std::uint64_t number_at(const Json& json, const char* field, std::uint64_t largest = UINT64_MAX) {
    const Json& number = json.at(field);
    if (!number.is_number_unsigned() || number.get<std::uint64_t>() > largest) {
        throw BadField(field, fmt::format("not a whole number from 0 to {}", largest));
    }
    return number.get<std::uint64_t>();
}

Level level_at(const Json& json, const char* field) {
    const auto level = parse_level(text_at(json, field));
    if (!level || std::ranges::count(opponent_levels, *level) == 0) {
        throw BadField(field, quote(text_at(json, field)) + " is not a level to play against");
    }
    return *level;
}

Game game_in(const Json& json) {
    const auto start = parse_fen(text_at(json, "start"), named_at<Variant>(json, "variant", variant_names));
    if (!start) {
        throw BadField("start", start.error().message);
    }
    Game game(*start);
    const std::string moves = text_at(json, "moves");
    for (const std::string_view word : split_words(moves)) {
        const auto move = parse_uci(game.position(), word);
        if (!move) {
            throw BadField("moves", move.error().message);
        }
        game.play(*move);
    }
    return game;
}

MatchState state_in(const Json& json) {
    MatchState state{
        .id = number_at(json, "id"),
        .seed = number_at(json, "seed"),
        .terms = {named_at<Mode>(json, "mode", mode_names), level_at(json, "level"),
                  named_at<Color>(json, "player", color_names)},
        .game = game_in(json),
        .assisted = json.at("assisted").get<bool>(),
        .time_played = std::chrono::milliseconds(number_at(json, "played_ms", longest_time_played.count())),
    };
    if (json.contains("lowest_level")) {
        state.lowest_level = level_at(json, "lowest_level");
    }
    return state;
}

/// Repeats a resignation or an agreement, which the moves do not show.
void settle_as_saved(Match& match, const Json& json) {
    if (!json.contains("settled_by")) {
        return;
    }
    const std::string how = text_at(json, "settled_by");
    if (!(how == "resignation" ? match.resign() : how == "agreement" && match.agree_draw())) {
        throw BadField("settled_by", quote(how) + " cannot have ended this game");
    }
}

std::string moves_as_text(const Game& game) {
    std::string text;
    for (const Move move : game.moves()) {
        text += (text.empty() ? "" : " ") + to_uci(move, game.start().variant());
    }
    return text;
}

}  // namespace

std::string encode_match(const Match& match) {
    const MatchState& state = match.state();
    Json json{
        {"format", match_format},
        {"version", match_json_version},
        {"id", state.id},
        {"seed", state.seed},
        {"mode", mode_names[static_cast<std::size_t>(state.terms.mode)]},
        {"level", name(state.terms.level)},
        {"player", color_names[index(state.terms.player)]},
        {"variant", variant_names[static_cast<std::size_t>(state.game.start().variant())]},
        {"start", to_fen(state.game.start())},
        {"moves", moves_as_text(state.game)},
        {"assisted", state.assisted},
        {"played_ms", state.time_played.count()},
    };
    if (state.lowest_level) {
        json["lowest_level"] = name(*state.lowest_level);
    }
    if (state.settled) {
        json["settled_by"] = state.settled->ending == Ending::Resignation ? "resignation" : "agreement";
    }
    return json.dump();
}

Result<Match> decode_match(std::string_view text) {
    if (text.size() > largest_match_bytes) {
        return fail("the saved game is larger than {} bytes", largest_match_bytes);
    }
    try {
        const Json json = Json::parse(text);
        if (text_at(json, "format") != match_format) {
            return fail("this is not a saved game of chess");
        }
        if (number_at(json, "version") > match_json_version) {
            return fail("the saved game is from a newer version of Parlor");
        }
        Match match(state_in(json));
        settle_as_saved(match, json);
        return match;
    } catch (const std::exception& error) {
        return fail("the saved game is damaged: {}", error.what());
    }
}

}  // namespace parlor::chess
