#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "store/form.hpp"
#include "store/store.hpp"
#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

using Date = std::chrono::local_days;

/// The same for everyone, wherever they are.
std::uint64_t daily_seed(Date date);

/// YYYY-MM-DD.
std::string date_text(Date date);

/// How many months back the calendar of past boards reaches.
inline constexpr int past_months = 12;

/// The day before `today` whose board `state` is, if the calendar has one.
std::optional<Date> past_day_of(const State& state, Date today);

/// An instant, and the time zone that the player was in.
struct Moment {
    std::chrono::sys_seconds time;
    std::chrono::seconds utc_offset{0};

    Date date() const { return date_at(utc_offset); }
    Date date_at(std::chrono::seconds offset) const {
        return Date(std::chrono::floor<std::chrono::days>(time + offset).time_since_epoch());
    }
};

/// One day's only try. It belongs to the date on which it was started, whenever it ends.
struct DailyTry {
    Moment started;
    bool finished = false;
    bool exploded = false;
    int words = 0;
    /// Of each level reached.
    std::vector<int> level_points;
    /// Of the lexicon. Scores compare only within one.
    int edition = 1;

    int points() const;
    /// Follows the run. It must see each level at least once.
    void note(const State& state);
};

/// The try that is stored under `date`.
Result<DailyTry, storage::FormError> decode_daily_try(std::string_view date, std::string_view text);

/// Every day's try in one language, and the streak that they make.
class DailyLog {
public:
    /// A day that cannot be read stays in the store, and still counts as tried.
    explicit DailyLog(const storage::Store& store, WordLanguage language = WordLanguage::English);

    bool tried(Date date) const;
    std::optional<DailyTry> on(Date date) const;
    const std::map<Date, DailyTry>& tries() const { return tries_; }

    /// Days in a row up to `now`, which survives until a whole day has been missed.
    int streak(Moment now) const;
    int best_streak() const;

    /// Each gives the changes to commit with the run's autosave.
    storage::Changes begin(Moment now);
    storage::Changes note(const State& state, int edition = latest_edition_number);

    /// The day that `state` is the try of.
    std::optional<Date> date_of(const State& state) const;

private:
    /// The length of the streak that each try ends.
    std::vector<int> streaks() const;

    const storage::Store& store_;
    std::string collection_;
    std::map<Date, DailyTry> tries_;
};

}  // namespace parlor::wordmonger
