#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/form.hpp"
#include "store/store.hpp"
#include "wordmonger/lexicon/dictionary.hpp"
#include "wordmonger/rules/event.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

struct BookEntry {
    /// Its tiles.
    std::string word;
    int count = 0;
    int best_points = 0;

    bool operator==(const BookEntry&) const = default;
};

/// Word power at the end of a level or a run.
struct PowerReading {
    /// As 2026-03-01.
    std::string date;
    int thousandths = 0;

    bool operator==(const PowerReading&) const = default;
};

std::string encode_book_entry(const BookEntry& entry);
std::string encode_power_readings(const std::vector<int>& thousandths);

/// The value that is stored under `word`.
Result<BookEntry, storage::FormError> decode_book_entry(const std::string& word, std::string_view text);
/// One day's readings, in thousandths.
Result<std::vector<int>, storage::FormError> decode_power_readings(std::string_view text);

/// Every word ever played in one language, and word power over time. Each word and each day is one entry in
/// the store, so playing reads and writes only those that it touches. A damaged one is set aside, and one
/// from a newer release is passed over.
class WordBook {
public:
    explicit WordBook(storage::Store& store, WordLanguage language = WordLanguage::English);

    /// Notes the words among `events`, and the word power if a level or the run ended with them.
    void note(const Events& events, const State& reached, const std::string& date);

    /// What has been noted since the last call, for the caller to commit with the run itself. A crash then
    /// cannot count a word that the saved run has yet to play.
    storage::Changes take_changes();

    /// The committed words, in alphabetical order.
    std::vector<BookEntry> entries();
    /// The committed readings, oldest first.
    std::vector<PowerReading> readings();

    /// Why an entry last could not be read.
    const std::optional<storage::FormError>& load_error() const { return load_error_; }

private:
    void note_word(const std::string& word, int points);
    void note_power(int thousandths, const std::string& date);
    template <class Value, class Decoder>
    Value load(const storage::Key& key, Decoder decode_text);
    BookEntry stored_entry(const std::string& word);
    std::vector<int> stored_powers(const std::string& date);

    storage::Store& store_;
    std::string words_collection_;
    std::string power_collection_;
    /// By word and by date: the stored values with what has been noted since.
    std::map<std::string, BookEntry> noted_words_;
    std::map<std::string, std::vector<int>> noted_powers_;
    std::optional<storage::FormError> load_error_;
};

/// `text` as one CSV field, which no spreadsheet will take for a formula.
std::string csv_field(std::string_view text);

/// A heading and a row for each entry, in RFC 4180's form.
std::string word_book_csv(std::span<const BookEntry> entries, const Dictionary& dictionary);

}  // namespace parlor::wordmonger
