#include "wordmonger/saves/score_table.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include <nlohmann/json.hpp>

#include "wordmonger/play/replays/json_fields.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/load_value.hpp"

namespace parlor::wordmonger {
namespace {

constexpr storage::Form score_table_form{"parlor-wordmonger-scores", 1, "score table", 64};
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
        .word_power_thousandths = word_power_in(field["word_power"]),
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

Result<ScoreTable, storage::FormError> ScoreTable::decode(std::string_view text,
                                                          std::optional<storage::FormError>* bad_row) {
    ScoreTable table;
    const auto read = read_form(text, score_table_form, [&](const Field& root) {
        const std::vector<Field> rows = root["entries"].items();
        const auto latest_row = static_cast<std::size_t>(root["latest"].number());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            try {
                table.insert(read_score_entry(rows[row]), row == latest_row);
            } catch (const storage::Damage& damage) {
                if (bad_row != nullptr) {
                    *bad_row = storage::FormError{
                        storage::FormError::Kind::Damaged,
                        fmt::format("a row of the score table is damaged: {}", damage.what())};
                }
            }
        }
    });
    return read.map([&table] { return std::move(table); });
}

std::string ScoreTable::encode() const {
    auto entries = nlohmann::json::array();
    for (const ScoreEntry& entry : entries_) {
        entries.push_back({{"points", entry.points},
                           {"level", entry.level},
                           {"name", entry.name},
                           {"best_word", text_of(entry.best_word)},
                           {"word_power", entry.word_power_thousandths},
                           {"date", entry.date}});
    }
    nlohmann::json json = blank_form(score_table_form);
    json["entries"] = std::move(entries);
    // Past the last row if there is no latest.
    json["latest"] = latest_.value_or(entries_.size());
    return json.dump();
}

bool ScoreTable::add(ScoreEntry entry) {
    if (entry.points <= 0 || place_for(entry.points) >= score_table_places) {
        return false;
    }
    insert(std::move(entry), /*is_latest=*/true);
    entries_.resize(std::min(entries_.size(), score_table_places));
    return true;
}

void ScoreTable::unite(const ScoreTable& other) {
    std::vector<ScoreEntry> unmatched = entries_;
    for (const ScoreEntry& entry : other.entries_) {
        const auto same_run = std::ranges::find_if(unmatched, [&](ScoreEntry ours) {
            ours.name = entry.name;
            return ours == entry;
        });
        if (same_run != unmatched.end()) {
            unmatched.erase(same_run);
        } else {
            insert(entry, /*is_latest=*/false);
        }
    }
    entries_.resize(std::min(entries_.size(), score_table_places));
    if (latest_ >= entries_.size()) {
        latest_.reset();
    }
}

void ScoreTable::rename_latest(std::string name) {
    if (latest_) {
        entries_[*latest_].name = std::move(name);
    }
}

std::size_t ScoreTable::place_for(int points) const {
    return std::ranges::upper_bound(entries_, points, std::greater(), &ScoreEntry::points) - entries_.begin();
}

void ScoreTable::insert(ScoreEntry entry, bool is_latest) {
    const std::size_t place = place_for(entry.points);
    entries_.insert(entries_.begin() + static_cast<std::ptrdiff_t>(place), std::move(entry));
    if (is_latest) {
        latest_ = place;
    } else if (latest_ && place <= *latest_) {
        ++*latest_;
    }
}

LoadedScores load_scores(storage::Store& store, Mode mode, WordLanguage language) {
    const storage::Key key = mode_key(scores_collection, mode, language);
    std::optional<storage::FormError> bad_row;
    const auto table = load_value<ScoreTable>(
        store, key, [&](std::string_view text) { return ScoreTable::decode(text, &bad_row); });
    if (!table) {
        return {{}, table.error()};
    }
    LoadedScores loaded{table->value_or(ScoreTable()), bad_row};
    if (bad_row) {
        store.set_aside(key);
        store.commit(score_changes(loaded.table, mode, language));
    }
    return loaded;
}

storage::Changes score_changes(const ScoreTable& table, Mode mode, WordLanguage language) {
    return {{mode_key(scores_collection, mode, language), table.encode()}};
}

}  // namespace parlor::wordmonger
