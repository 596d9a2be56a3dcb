#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/form.hpp"
#include "store/store.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

constexpr std::size_t score_table_places = 10;

/// What is kept of a finished run.
struct ScoreEntry {
    static ScoreEntry of(const State& finished, std::string name, std::string date);

    int points = 0;
    int level = 1;
    /// UTF-8; empty if the player gave none.
    std::string name;
    std::string best_word;
    int word_power_thousandths = 0;
    /// YYYY-MM-DD, by the player's calendar.
    std::string date;

    bool operator==(const ScoreEntry&) const = default;
};

/// The ten best runs of one mode, best first.
class ScoreTable {
public:
    /// Reads what `encode` wrote, or names what is wrong with it. A row that cannot be read is left out, and
    /// `bad_row` gets the cause.
    static Result<ScoreTable, storage::FormError> decode(
        std::string_view text, std::optional<storage::FormError>* bad_row = nullptr);
    std::string encode() const;

    /// Enters a run below any equal score and makes it the latest. Returns false, and changes nothing,
    /// if the run scored nothing or is not among the ten best.
    bool add(ScoreEntry entry);
    /// Enters the runs that only `other` has, under whatever name, and keeps the ten best.
    void unite(const ScoreTable& other);
    /// Does nothing if there is no latest entry.
    void rename_latest(std::string name);

    const std::vector<ScoreEntry>& entries() const { return entries_; }
    /// The index of the entry added last.
    std::optional<std::size_t> latest() const { return latest_; }

    bool operator==(const ScoreTable&) const = default;

private:
    std::size_t place_for(int points) const;
    void insert(ScoreEntry entry, bool is_latest);

    std::vector<ScoreEntry> entries_;
    std::optional<std::size_t> latest_;
};

struct LoadedScores {
    /// All that could be read.
    ScoreTable table;
    /// Why a row or the whole table could not be.
    std::optional<storage::FormError> error;
};

/// A table with any damage is set aside as it was, and its sound rows are stored again. One from a newer
/// release stays where it is.
LoadedScores load_scores(storage::Store& store, Mode mode, WordLanguage language = WordLanguage::English);

storage::Changes score_changes(const ScoreTable& table, Mode mode,
                               WordLanguage language = WordLanguage::English);

}  // namespace parlor::wordmonger
