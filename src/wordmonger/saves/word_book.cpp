#include "wordmonger/saves/word_book.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "wordmonger/play/replays/json_fields.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/load_value.hpp"

namespace parlor::wordmonger {
namespace {

constexpr storage::Form book_form{"parlor-wordmonger-book", 1, "word book entry"};

/// A name that no tiles spell is left as it is.
std::string stored_tiles(const std::string& name) {
    const std::string tiles = tiles_of(name, WordLanguage::Spanish);
    return text_of(tiles) == name ? tiles : name;
}

}  // namespace

std::string encode_book_entry(const BookEntry& entry) {
    nlohmann::json json = blank_form(book_form);
    json["count"] = entry.count;
    json["best"] = entry.best_points;
    return json.dump();
}

std::string encode_power_readings(const std::vector<int>& thousandths) {
    nlohmann::json json = blank_form(book_form);
    json["word_power"] = thousandths;
    return json.dump();
}

Result<BookEntry, storage::FormError> decode_book_entry(const std::string& word, std::string_view text) {
    BookEntry entry;
    const auto read = read_form(text, book_form, [&](const Field& root) {
        entry = {.word = word, .count = root["count"].number(1), .best_points = root["best"].number()};
    });
    return read.map([&] { return std::move(entry); });
}

Result<std::vector<int>, storage::FormError> decode_power_readings(std::string_view text) {
    std::vector<int> powers;
    const auto read = read_form(text, book_form, [&](const Field& root) {
        for (const Field& power : root["word_power"].items()) {
            powers.push_back(word_power_in(power));
        }
    });
    return read.map([&] { return std::move(powers); });
}

WordBook::WordBook(storage::Store& store, WordLanguage language)
    : store_(store),
      words_collection_(collection_in(language, words_collection)),
      power_collection_(collection_in(language, power_collection)) {}

/// An empty value if there is none, or it cannot be read.
template <class Value, class Decoder>
Value WordBook::load(const storage::Key& key, Decoder decode_text) {
    const auto value = load_value<Value>(store_, key, decode_text);
    if (!value) {
        load_error_ = value.error();
    }
    return value.value_or(std::nullopt).value_or(Value{});
}

BookEntry WordBook::stored_entry(const std::string& word) {
    return load<BookEntry>({words_collection_, text_of(word)},
                           [&](std::string_view text) { return decode_book_entry(word, text); });
}

std::vector<int> WordBook::stored_powers(const std::string& date) {
    return load<std::vector<int>>({power_collection_, date}, decode_power_readings);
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
    if (!noted_words_.contains(word)) {
        noted_words_[word] = stored_entry(word);
    }
    BookEntry& entry = noted_words_[word];
    ++entry.count;
    entry.best_points = std::max(entry.best_points, points);
}

void WordBook::note_power(int thousandths, const std::string& date) {
    if (!noted_powers_.contains(date)) {
        noted_powers_[date] = stored_powers(date);
    }
    noted_powers_[date].push_back(thousandths);
}

storage::Changes WordBook::take_changes() {
    storage::Changes changes;
    for (const auto& [word, entry] : std::exchange(noted_words_, {})) {
        changes[{words_collection_, text_of(word)}] = encode_book_entry(entry);
    }
    for (const auto& [date, powers] : std::exchange(noted_powers_, {})) {
        changes[{power_collection_, date}] = encode_power_readings(powers);
    }
    return changes;
}

std::vector<BookEntry> WordBook::entries() {
    std::vector<BookEntry> all;
    for (const auto& [name, text] : store_.list(words_collection_)) {
        if (BookEntry entry = stored_entry(name); entry.count > 0) {
            entry.word = stored_tiles(name);
            all.push_back(std::move(entry));
        }
    }
    std::ranges::sort(all, alphabetically_before, &BookEntry::word);
    return all;
}

std::vector<PowerReading> WordBook::readings() {
    std::vector<PowerReading> all;
    for (const auto& [date, text] : store_.list(power_collection_)) {
        for (const int thousandths : stored_powers(date)) {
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
        const Definition definition = dictionary.define(word).value_or(Definition{});
        csv += fmt::format("{},{},{},{},{}\r\n", csv_field(spelling_of(word, definition)), count, best_points,
                           definition.meanings.empty() ? "" : name_of(definition.meanings.front().part),
                           csv_field(explain(word, definition)));
    }
    return csv;
}

}  // namespace parlor::wordmonger
