#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

constexpr int score_table_version = 1;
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
    /// Reads what `encode` wrote, or names what is wrong with it.
    static Result<ScoreTable> decode(std::string_view text);
    std::string encode() const;

    /// Enters a run below any equal score and makes it the latest. Returns false, and changes nothing,
    /// if the run scored nothing or is not among the ten best.
    bool add(ScoreEntry entry);
    /// Does nothing to an empty table.
    void rename_latest(std::string name);

    const std::vector<ScoreEntry>& entries() const { return entries_; }
    /// The index of the entry added last.
    std::optional<std::size_t> latest() const {
        return entries_.empty() ? std::nullopt : std::optional(latest_);
    }

    bool operator==(const ScoreTable&) const = default;

private:
    std::vector<ScoreEntry> entries_;
    std::size_t latest_ = 0;
};

}  // namespace parlor::wordmonger
