#include "wordmonger/saves/score_table.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include <nlohmann/json.hpp>

#include "wordmonger/play/json_fields.hpp"

namespace parlor::wordmonger {
namespace {

constexpr storage::Form score_table_form{"parlor-wordmonger-scores", score_table_version, "score table", 64};
constexpr int highest_word_power_thousandths = 5000;
/// Thirty-two code points of four bytes each.
constexpr std::size_t longest_name_bytes = 128;

bool is_name_text(std::string_view text) {
    return text.size() <= longest_name_bytes &&
           std::ranges::none_of(text, [](unsigned char byte) { return byte < ' '; });
}

bool is_date_text(std::string_view text) {
    return std::ranges::equal(text, std::string_view("0000-00-00"), [](char found, char shape) {
        return shape == '0' ? found >= '0' && found <= '9' : found == shape;
    });
}

ScoreEntry read_score_entry(const Field& field) {
    ScoreEntry entry{
        .points = field["points"].number(1),
        .level = field["level"].number(1),
        .name = field["name"].text(),
        .best_word = word_in(field["best_word"]),
        .word_power_thousandths = field["word_power"].number(0, highest_word_power_thousandths),
        .date = field["date"].text(),
    };
    field["name"].expect(is_name_text(entry.name), "a name");
    field["date"].expect(is_date_text(entry.date), "a date");
    return entry;
}

}  // namespace

ScoreEntry ScoreEntry::of(const State& finished, std::string name, std::string date) {
    return {
        .points = finished.run.points,
        .level = finished.level,
        .name = std::move(name),
        .best_word = finished.run.best.word,
        .word_power_thousandths = finished.powers.word_thousandths,
        .date = std::move(date),
    };
}

Result<ScoreTable> ScoreTable::decode(std::string_view text) {
    ScoreTable table;
    const auto read = read_form(text, score_table_form, [&table](const Field& root) {
        for (const Field& entry : root["entries"].items()) {
            table.entries_.push_back(read_score_entry(entry));
        }
        root["entries"].expect(
            table.entries_.size() <= score_table_places &&
                std::ranges::is_sorted(table.entries_, std::greater(), &ScoreEntry::points),
            "ten at most, best first");
        table.latest_ = root["latest"].number(0, std::max(0, static_cast<int>(table.entries_.size()) - 1));
    });
    return read.map_error(storage::plain_error).map([&table] { return std::move(table); });
}

std::string ScoreTable::encode() const {
    auto entries = nlohmann::json::array();
    for (const ScoreEntry& entry : entries_) {
        entries.push_back({{"points", entry.points},
                           {"level", entry.level},
                           {"name", entry.name},
                           {"best_word", entry.best_word},
                           {"word_power", entry.word_power_thousandths},
                           {"date", entry.date}});
    }
    nlohmann::json json = blank_form(score_table_form);
    json["entries"] = std::move(entries);
    json["latest"] = latest_;
    return json.dump();
}

bool ScoreTable::add(ScoreEntry entry) {
    const auto place = std::ranges::upper_bound(entries_, entry.points, std::greater(), &ScoreEntry::points);
    const auto index = static_cast<std::size_t>(place - entries_.begin());
    if (entry.points <= 0 || index >= score_table_places) {
        return false;
    }
    entries_.insert(place, std::move(entry));
    entries_.resize(std::min(entries_.size(), score_table_places));
    latest_ = index;
    return true;
}

void ScoreTable::rename_latest(std::string name) {
    if (!entries_.empty()) {
        entries_[latest_].name = std::move(name);
    }
}

}  // namespace parlor::wordmonger
