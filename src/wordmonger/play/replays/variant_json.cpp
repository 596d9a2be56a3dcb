#include "wordmonger/play/replays/variant_json.hpp"

#include <nlohmann/json.hpp>

#include "wordmonger/rules/journey/plan.hpp"

namespace parlor::wordmonger {
namespace {

/// Far beyond any board's, and low enough that paying for them cannot overflow.
constexpr int most_board_slides = 10'000;

Terms terms_in(const storage::Field& field) {
    Terms terms{.board = field["board"].number(1, last_board),
                .slides = field["slides"].number(0, most_board_slides)};
    terms.pace_ticks = field["pace"].number(is_timed(plan_of(terms.board).aim) ? 1 : 0);
    const std::vector<storage::Field> stars = field["stars"].items();
    field["stars"].expect(stars.size() == terms.star_points.size(), "a list of three scores");
    for (std::size_t star = 0; star < stars.size(); ++star) {
        terms.star_points.at(star) = stars[star].number();
    }
    return terms;
}

}  // namespace

nlohmann::json variant_json(const Variant& variant) {
    nlohmann::json json = nlohmann::json::object();
    if (variant.like) {
        json["like"] = name(*variant.like);
        json["rival"] = variant.rival_points;
    }
    if (variant.brisk) {
        json["brisk"] = true;
    }
    if (const auto& terms = variant.terms) {
        json["board"] = terms->board;
        json["slides"] = terms->slides;
        json["pace"] = terms->pace_ticks;
        json["stars"] = terms->star_points;
    }
    return json;
}

Variant variant_in(const storage::Field& root, Mode mode) {
    Variant variant;
    if (mode == Mode::Challenge) {
        const storage::Field like = root["variant"]["like"];
        variant.like = like.named<Mode>(mode_names);
        like.expect(variant.like != Mode::Challenge, "another mode than a challenge");
        variant.rival_points = root["variant"]["rival"].number();
    }
    const Mode played_as = variant.like.value_or(mode);
    if (played_as == Mode::Journey) {
        variant.terms = terms_in(root["variant"]);
    } else if (played_as == Mode::Classic && root.has("variant") && root["variant"].has("brisk")) {
        variant.brisk = root["variant"]["brisk"].flag();
    }
    return variant;
}

}  // namespace parlor::wordmonger
