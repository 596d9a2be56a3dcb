#include "chess/saves/analysis_fields.hpp"

#include <cstdlib>

#include <nlohmann/json.hpp>

#include "chess/engine/human/network.hpp"
#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/saves/json_fields.hpp"

namespace parlor::chess::coach {
namespace {

nlohmann::json evaluation_json(const Evaluation& evaluation) {
    const Color leader = evaluation.centipawns < 0 ? Color::Black : Color::White;
    nlohmann::json json{{"leader", fields::color_names[index(leader)]}};
    if (evaluation.mate_in) {
        json["mate_in"] = *evaluation.mate_in;
    } else {
        json["centipawns"] = std::abs(evaluation.centipawns);
    }
    return json;
}

Evaluation evaluation_in(const storage::Field& field) {
    constexpr int longest_mate = 10'000;
    const int sign = field["leader"].named<Color>(fields::color_names) == Color::White ? 1 : -1;
    if (field.has("mate_in")) {
        return {sign * mate_centipawns, field["mate_in"].number(0, longest_mate)};
    }
    return {sign * field["centipawns"].number(0, mate_centipawns - 1)};
}

nlohmann::json people_json(const People& people) {
    nlohmann::json json{{"played", people.played}};
    if (!people.best.empty()) {
        json["best"] = people.best;
    }
    if (people.easier) {
        json["easier"] = moves_text({&*people.easier, 1});
    }
    return json;
}

Popularity popularity_in(const storage::Field& field) {
    Popularity chances;
    for (const storage::Field& item : field.items()) {
        chances.push_back(item.number(1, human::certainty));
    }
    field.expect(chances.size() == human::learnt_ratings, "one for each of eight ratings");
    return chances;
}

Move move_in(const storage::Field& field, const Position& position) {
    const std::vector<Move> moves = moves_in(field, position);
    field.expect(moves.size() == 1, "one move");
    return moves.front();
}

People people_in(const storage::Field& field, const Position& position) {
    return {popularity_in(field["played"]), field.has("best") ? popularity_in(field["best"]) : Popularity(),
            field.has("easier") ? std::optional(move_in(field["easier"], position)) : std::nullopt};
}

}  // namespace

std::string moves_text(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) {
        text += (text.empty() ? "" : " ") + to_uci(move, Variant::Chess960);
    }
    return text;
}

std::vector<Move> moves_in(const storage::Field& field, Position position) {
    std::vector<Move> moves;
    const std::string text = field.text();
    for (const std::string_view word : split_words(text)) {
        const auto move = parse_uci(position, word);
        if (!move) {
            field.reject(move.error().message);
        }
        moves.push_back(*move);
        position = position.play(*move);
    }
    return moves;
}

nlohmann::json analysis_json(const Analysis& analysis) {
    nlohmann::json json = evaluation_json(analysis.evaluation);
    json["line"] = moves_text(analysis.line);
    if (analysis.runner_up) {
        json["runner_up"] = evaluation_json(*analysis.runner_up);
    }
    if (analysis.threat) {
        json["threat"] = moves_text({&*analysis.threat, 1});
    }
    if (analysis.people) {
        json["people"] = people_json(*analysis.people);
    }
    if (analysis.is_unsure) {
        json["unsure"] = true;
    }
    return json;
}

Analysis analysis_in(const storage::Field& field, const Position& position, LineNeed need) {
    Analysis analysis{evaluation_in(field), moves_in(field["line"], position)};
    field["line"].expect(need == LineNeed::Optional || !analysis.line.empty(), "at least one move");
    if (field.has("runner_up")) {
        analysis.runner_up = evaluation_in(field["runner_up"]);
    }
    if (field.has("threat")) {
        field["threat"].expect(position.may_pass(), "absent, in check or at the end of a game");
        analysis.threat = move_in(field["threat"], position.pass());
    }
    if (field.has("people")) {
        analysis.people = people_in(field["people"], position);
    }
    analysis.is_unsure = field.has("unsure") && field["unsure"].flag();
    return analysis;
}

nlohmann::json schedule_json(const Schedule& schedule) {
    return {{"last_tried", schedule.last_tried.time_since_epoch().count()},
            {"streak", schedule.streak},
            {"attempts", schedule.attempts}};
}

Schedule schedule_in(const storage::Field& json) {
    return {fields::time_in(json["last_tried"]), json["streak"].number(), json["attempts"].number()};
}

}  // namespace parlor::chess::coach
