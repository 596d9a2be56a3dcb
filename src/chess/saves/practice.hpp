#pragma once

// The player's puzzles in the store, and the matches that they have been mined from.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "chess/coach/practice/puzzle.hpp"
#include "chess/play/match.hpp"
#include "store/store.hpp"

namespace parlor::chess::coach {

struct Puzzles {
    std::vector<Puzzle> readable;  ///< the soonest due first, and the mastered last
    int unreadable = 0;

    /// Puts `readable` in its order again, after a schedule has changed.
    void sort();

    /// What to practise now, in order.
    std::vector<Puzzle> due(Timestamp now) const;
    int mastered() const;
    /// When the first puzzle is due; nothing if all are mastered.
    std::optional<Timestamp> next_due() const;
};

/// `name` is the one that it has in the store.
Result<Puzzle> decode_puzzle(std::string_view name, std::string_view text);

Puzzles load_puzzles(const storage::Store& store);

/// Quicker than `load_puzzles`: of a puzzle that is not due, it reads only the schedule.
int count_due_puzzles(const storage::Store& store, Timestamp now);

/// Keeps the puzzles whose positions are new, due at once, and says how many those were.
int add_puzzles(storage::Store& store, std::span<const Puzzle> puzzles, Timestamp now);

/// Call it once each time that a puzzle is shown: `solved` means at the first try, with no hint.
/// Returns the new schedule.
Schedule record_attempt(storage::Store& store, const Puzzle& puzzle, bool solved, Timestamp now);

/// The ids, for `load_finished_match`, of the finished matches that are not yet mined, newest first.
std::vector<std::uint64_t> unmined_matches(const storage::Store& store);

/// Adds the puzzles of a match's human sides and marks it mined, in one transaction. Returns how many are
/// new. It does no harm to mine a match twice.
int mine_match(storage::Store& store, const Match& match, const Review& review, Timestamp now);

/// For a match that cannot be loaded, so that it is not offered again.
void mark_mined(storage::Store& store, std::uint64_t match_id);

}  // namespace parlor::chess::coach
