#include "chess/saves/learning_forms.hpp"

#include <nlohmann/json.hpp>

#include "chess/saves/analysis_fields.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/json_fields.hpp"
#include "store/shelf.hpp"

namespace parlor::chess::learn {

using fields::Field;
using fields::Json;

Feat combined(const Feat& a, const Feat& b) {
    return {std::max(a.time, b.time), std::max(a.best, b.best)};
}

std::string encode_feat(const Feat& feat) {
    Json json = blank_form(feat_form);
    json["time"] = feat.time.time_since_epoch().count();
    json["best"] = feat.best;
    return json.dump();
}

Result<Feat> decode_feat(std::string_view text) {
    return storage::read_value(text, feat_form, [](const Field& json) {
        return Feat{fields::time_in(json["time"]), json["best"].number()};
    });
}

std::string encode_attempt(const Attempt& attempt) {
    Json json = blank_form(attempt_form);
    json["time"] = attempt.time.time_since_epoch().count();
    json["solved"] = attempt.solved;
    json["rated"] = attempt.rated;
    json["rating"] = attempt.rating;
    json["themes"] = attempt.themes;
    return json.dump();
}

Result<Attempt> decode_attempt(std::string_view text) {
    return storage::read_value(text, attempt_form, [](const Field& json) {
        return Attempt{fields::time_in(json["time"]), json["solved"].flag(), json["rated"].flag(),
                       json["rating"].number(0, fields::highest_saved_rating), json["themes"].text()};
    });
}

storage::Key line_key(const RepertoireLine& line) {
    return {repertoire_collection, storage::digest_of(coach::moves_text(line.game.moves()))};
}

std::string encode_line(const RepertoireLine& line) {
    Json json = blank_form(line_form);
    json["moves"] = coach::moves_text(line.game.moves());
    json["course"] = line.course;
    json.update(coach::schedule_json(line.schedule));
    return json.dump();
}

Result<RepertoireLine> decode_line(std::string_view name, std::string_view text) {
    return storage::read_value(text, line_form, [name](const Field& json) {
        RepertoireLine line{.course = json["course"].text(), .schedule = coach::schedule_in(json)};
        for (const Move move : coach::moves_in(json["moves"], Position::initial())) {
            json["moves"].expect(line.game.play(move), "legal moves");
        }
        line.side = opposite(line.game.position().side_to_move());
        json["moves"].expect(!line.game.moves().empty() && line_key(line).name == name,
                             "the moves that it is filed under");
        return line;
    });
}

Repertoires load_repertoires(const storage::Store& store) {
    Repertoires lines;
    store.for_each(repertoire_collection, [&](const std::string& name, const std::string& value) {
        if (auto line = decode_line(name, value)) {
            lines[index(line->side)].push_back(std::move(*line));
        }
    });
    return lines;
}

std::string encode_puzzle_pack(int puzzles) {
    Json json = blank_form(puzzle_pack_form);
    json["puzzles"] = puzzles;
    return json.dump();
}

Result<int> decode_puzzle_pack(std::string_view text) {
    return storage::read_value(text, puzzle_pack_form,
                               [](const Field& json) { return json["puzzles"].number(); });
}

}  // namespace parlor::chess::learn
