#pragma once

// The results of finished matches. Each is kept under its match's id, so a match counts once however many
// saves it has, and its first ending stands.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "chess/play/match.hpp"
#include "chess/play/timestamp.hpp"
#include "store/store.hpp"

namespace parlor::chess {

/// For the human.
enum class Verdict { Win, Loss, Draw };

/// The largest whole number that JavaScript holds exactly.
inline constexpr std::uint64_t largest_result_number = (1ULL << 53U) - 1;

/// All that the records need of a finished match, without replaying it.
struct MatchResult {
    std::uint64_t id = 0;
    std::uint64_t number = 0;  ///< orders the results, whatever happens to the clock
    Timestamp time{};
    Opponent opponent = Level::Easy;  ///< the weakest that it was played against
    Color player = Color::White;
    Verdict verdict = Verdict::Win;
    int moves = 0;
    bool assisted = false;
    bool on_time = false;  ///< a clock ended it
    /// As it was rated then; nothing for an outside engine.
    std::optional<int> opponent_rating{};
    bool conceded = false;  ///< the computer resigned

    bool operator==(const MatchResult&) const = default;
};

struct Results {
    std::vector<MatchResult> readable;  ///< oldest first
    int unreadable = 0;
};

/// Only a match against the computer, from a starting position of chess or Chess960, counts.
bool counts_in_records(const Match& match);

/// One transaction for a match that has changed: its autosave while it goes on, and once it is over, the
/// removal of that autosave together with its result.
storage::Changes progress_changes(const storage::Store& store, const Match& match, Timestamp time);

Results load_results(const storage::Store& store);

/// The whole match behind a result.
Result<Match> load_finished_match(const storage::Store& store, std::uint64_t id);

std::string encode_help(const Help& help);
Result<Help> decode_help(std::string_view text);

/// Starts to remember the help that `match` has, as it is about to get a save that could go back on it.
storage::Changes help_changes(const storage::Store& store, const Match& match);

/// `match` with the help that any of its other lines has had.
Match with_all_help(const storage::Store& store, Match match);

}  // namespace parlor::chess
