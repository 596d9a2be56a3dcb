#include "wordmonger/saves/word_book.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "wordmonger/play/json_fields.hpp"

namespace parlor::wordmonger {
namespace {

constexpr const char* book_words = "wordmonger.words";
constexpr const char* book_days = "wordmonger.power";
constexpr storage::Form book_form{"parlor-wordmonger-book", 1, "word book entry"};
constexpr int highest_reading_thousandths = 5000;

BookEntry read_book_entry(const Field& root) {
    return {.word = {}, .count = root["count"].number(1), .best_points = root["best"].number()};
}

std::vector<int> read_book_day(const Field& root) {
    std::vector<int> powers;
    for (const Field& power : root["word_power"].items()) {
        powers.push_back(power.number(1, highest_reading_thousandths));
    }
    return powers;
}

}  // namespace

/// An empty value if there is no `text`, or it is damaged.
template <class Value, class Reader>
Value WordBook::load(const storage::Key& key, const std::optional<std::string>& text, Reader read) {
    Value value;
    if (text) {
        if (const auto result = read_form(*text, book_form, [&](const Field& root) { value = read(root); });
            !result) {
            load_error_ = result.error().message;
            store_.set_aside(key);
        }
    }
    return value;
}

std::optional<std::string> WordBook::latest(const storage::Key& key) const {
    const auto noted = noted_.find(key);
    return noted == noted_.end() ? store_.get(key) : noted->second;
}

void WordBook::note(const Events& events, const State& reached, const std::string& date) {
    bool ended = reached.over && !events.empty();
    for (const Event& event : events) {
        if (const auto* accepted = std::get_if<WordAccepted>(&event)) {
            note_word(accepted->word, accepted->score.points);
        }
        ended = ended || std::holds_alternative<LevelEnded>(event);
    }
    if (ended && reached.powers.word_thousandths > 0) {
        note_power(reached.powers.word_thousandths, date);
    }
}

void WordBook::note_word(const std::string& word, int points) {
    const storage::Key key{book_words, word};
    const auto before = load<BookEntry>(key, latest(key), read_book_entry);
    nlohmann::json json = blank_form(book_form);
    json["count"] = before.count + 1;
    json["best"] = std::max(before.best_points, points);
    noted_[key] = json.dump();
}

void WordBook::note_power(int thousandths, const std::string& date) {
    const storage::Key key{book_days, date};
    auto powers = load<std::vector<int>>(key, latest(key), read_book_day);
    powers.push_back(thousandths);
    nlohmann::json json = blank_form(book_form);
    json["word_power"] = powers;
    noted_[key] = json.dump();
}

storage::Changes WordBook::take_changes() {
    return std::exchange(noted_, {});
}

std::vector<BookEntry> WordBook::entries() {
    std::vector<BookEntry> all;
    for (const auto& [word, text] : store_.list(book_words)) {
        if (const auto entry = load<BookEntry>({book_words, word}, text, read_book_entry); entry.count > 0) {
            all.push_back({word, entry.count, entry.best_points});
        }
    }
    return all;
}

std::vector<PowerReading> WordBook::readings() {
    std::vector<PowerReading> all;
    for (const auto& [date, text] : store_.list(book_days)) {
        for (const int thousandths : load<std::vector<int>>({book_days, date}, text, read_book_day)) {
            all.push_back({date, thousandths});
        }
    }
    return all;
}

std::string csv_field(std::string_view text) {
    std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char c : text) {
        field.append(c == '"' ? 2 : 1, c);
    }
    return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

std::string word_book_csv(std::span<const BookEntry> entries, const Dictionary& dictionary) {
    std::string csv = "word,count,best score,part of speech,definition\r\n";
    for (const auto& [word, count, best_points] : entries) {
        const auto definition = dictionary.define(word);
        csv += fmt::format("{},{},{},{},{}\r\n", csv_field(word), count, best_points,
                           definition ? name_of(definition->part) : "",
                           definition ? csv_field(explain(word, *definition)) : "");
    }
    return csv;
}

}  // namespace parlor::wordmonger
