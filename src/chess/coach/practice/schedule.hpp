#pragma once

#include "chess/play/timestamp.hpp"

namespace parlor::chess::coach {

/// A puzzle is mastered once it has been solved this often in a row, each time when it was due.
inline constexpr int mastery_streak = 4;

/// When a puzzle comes back.
struct Schedule {
    Timestamp last_tried{};  ///< or when it was found
    int streak = 0;          ///< up to `mastery_streak`
    int attempts = 0;

    bool mastered() const { return streak >= mastery_streak; }
    /// At once if it is new, ten minutes after a miss, and about 1, 3 and 7 days after each success.
    Timestamp due() const;
    /// Never once it is mastered.
    bool is_due(Timestamp now) const;

    bool operator==(const Schedule&) const = default;
};

/// A miss starts the streak again. A success adds to it only if the puzzle was due.
Schedule after_attempt(Schedule schedule, bool solved, Timestamp now);

}  // namespace parlor::chess::coach
