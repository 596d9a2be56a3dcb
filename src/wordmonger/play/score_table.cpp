#include "wordmonger/play/score_table.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <stdexcept>
#include <utility>

#include <nlohmann/json.hpp>

namespace parlor::wordmonger {
namespace {

constexpr std::string_view score_table_format = "parlor-wordmonger-scores";
constexpr std::size_t largest_score_table_bytes = 1U << 16U;
constexpr int highest_word_power_thousandths = 5000;
/// Thirty-two code points of four bytes each.
constexpr std::size_t longest_name_bytes = 128;

void check_member(bool holds, const char* member) {
    if (!holds) {
        throw std::invalid_argument(fmt::format("\"{}\" is missing or not valid", member));
    }
}

int number_member(const nlohmann::json& object, const char* member, int low,
                  int high = std::numeric_limits<int>::max()) {
    check_member(object.contains(member) && object[member].is_number_unsigned(), member);
    const auto number = object[member].get<std::uint64_t>();
    check_member(std::cmp_greater_equal(number, low) && std::cmp_less_equal(number, high), member);
    return static_cast<int>(number);
}

std::string text_member(const nlohmann::json& object, const char* member, bool (*valid)(std::string_view)) {
    check_member(object.contains(member) && object[member].is_string(), member);
    auto text = object[member].get<std::string>();
    check_member(valid(text), member);
    return text;
}

bool is_name_text(std::string_view text) {
    return text.size() <= longest_name_bytes &&
           std::ranges::none_of(text, [](unsigned char byte) { return byte < ' '; });
}

bool is_word_text(std::string_view text) {
    return std::ssize(text) <= longest_word &&
           std::ranges::all_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

bool is_date_text(std::string_view text) {
    return std::ranges::equal(text, std::string_view("0000-00-00"), [](char found, char shape) {
        return shape == '0' ? found >= '0' && found <= '9' : found == shape;
    });
}

ScoreEntry read_score_entry(const nlohmann::json& json) {
    return {
        .points = number_member(json, "points", 1),
        .level = number_member(json, "level", 1),
        .name = text_member(json, "name", is_name_text),
        .best_word = text_member(json, "best_word", is_word_text),
        .word_power_thousandths = number_member(json, "word_power", 0, highest_word_power_thousandths),
        .date = text_member(json, "date", is_date_text),
    };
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
    if (text.size() > largest_score_table_bytes) {
        return fail("the score table is larger than the limit of 64 KiB");
    }
    const auto json = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
    if (json.is_discarded()) {
        return fail("the score table is not valid JSON");
    }
    try {
        text_member(json, "format", [](std::string_view format) { return format == score_table_format; });
        if (const int version = number_member(json, "version", 1); version > score_table_version) {
            return fail("the score table has version {}, and this release reads up to {}", version,
                        score_table_version);
        }
        check_member(json.contains("entries") && json["entries"].is_array(), "entries");
        ScoreTable table;
        for (const auto& entry : json["entries"]) {
            table.entries_.push_back(read_score_entry(entry));
        }
        check_member(table.entries_.size() <= score_table_places &&
                         std::ranges::is_sorted(table.entries_, std::greater(), &ScoreEntry::points),
                     "entries");
        const int last = std::max(0, static_cast<int>(table.entries_.size()) - 1);
        table.latest_ = static_cast<std::size_t>(number_member(json, "latest", 0, last));
        return table;
    } catch (const std::invalid_argument& damage) {
        return fail("the score table is damaged: {}", damage.what());
    }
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
    const nlohmann::json json{{"format", score_table_format},
                              {"version", score_table_version},
                              {"entries", std::move(entries)},
                              {"latest", latest_}};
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
