#include "chess/coach/practice/schedule.hpp"

#include <algorithm>
#include <array>

namespace parlor::chess::coach {
namespace {

/// The wait, by streak. Each is a little short of whole days, so that practice at about the same time of day
/// finds the puzzle due.
constexpr std::array<std::chrono::minutes, mastery_streak> waits{
    std::chrono::minutes(10), std::chrono::hours(24 - 6), std::chrono::hours(3 * 24 - 6),
    std::chrono::hours(7 * 24 - 6)};

}  // namespace

Timestamp Schedule::due() const {
    return attempts == 0 ? last_tried : last_tried + waits[std::min(streak, mastery_streak - 1)];
}

bool Schedule::is_due(Timestamp now) const {
    // A try that lies far in the future was timed by a wrong clock, and must not hide the puzzle until then.
    return !mastered() && (attempts == 0 || now >= due() || last_tried > now + std::chrono::days(1));
}

Schedule after_attempt(Schedule schedule, bool solved, Timestamp now) {
    if (!solved || schedule.is_due(now)) {
        schedule.streak = solved ? schedule.streak + 1 : 0;
        schedule.last_tried = now;
    }
    ++schedule.attempts;
    return schedule;
}

}  // namespace parlor::chess::coach
