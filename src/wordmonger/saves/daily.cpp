#include "wordmonger/saves/daily.hpp"

#include <algorithm>
#include <numeric>

#include <nlohmann/json.hpp>

#include "wordmonger/play/replays/json_fields.hpp"
#include "wordmonger/saves/collections.hpp"

namespace parlor::wordmonger {
namespace {

constexpr storage::Form daily_form{"parlor-wordmonger-daily", 1, "daily result"};
/// Changing this would give players of different releases different boards.
constexpr std::uint64_t daily_salt = 0x6461696C79;
/// Few enough that their points cannot overflow when added.
constexpr int most_daily_levels = 20;
constexpr int seconds_per_day = 24 * 60 * 60;
constexpr std::chrono::seconds latest_start = std::chrono::years(8000);

storage::Changes changes_for(const std::string& collection, const DailyTry& day) {
    nlohmann::json json = blank_form(daily_form);
    json.update({
        {"started_at", day.started.time.time_since_epoch().count()},
        {"utc_offset_plus_a_day", day.started.utc_offset.count() + seconds_per_day},
        {"finished", day.finished},
        {"exploded", day.exploded},
        {"words", day.words},
        {"edition", day.edition},
        {"level_points", day.level_points},
    });
    return {{{collection, date_text(day.started.date())}, json.dump()}};
}

DailyTry daily_try_in(const Field& root) {
    DailyTry day{
        .started = {std::chrono::sys_seconds(
                        std::chrono::seconds(root["started_at"].bits(latest_start.count()))),
                    std::chrono::seconds(root["utc_offset_plus_a_day"].number(0, 2 * seconds_per_day) -
                                         seconds_per_day)},
        .finished = root["finished"].flag(),
        .exploded = root["exploded"].flag(),
        .words = root["words"].number(),
        .edition = root.has("edition") ? root["edition"].number(1) : 1,
    };
    for (const Field& points : root["level_points"].items()) {
        day.level_points.push_back(points.number(0, 100'000'000));
    }
    root["level_points"].expect(std::ssize(day.level_points) <= most_daily_levels,
                                "a list of at most 20 levels");
    return day;
}

/// Travel can make the calendar skip a day, so it is enough that no day was missed in either time zone.
bool no_day_missed(Moment earlier, Moment later) {
    const auto close_at = [&](std::chrono::seconds offset) {
        return later.date_at(offset) - earlier.date_at(offset) <= std::chrono::days(1);
    };
    return later.date() - earlier.date() <= std::chrono::days(1) || close_at(earlier.utc_offset) ||
           close_at(later.utc_offset);
}

}  // namespace

std::uint64_t daily_seed(Date date) {
    return Random::stream(daily_salt, static_cast<std::uint64_t>(date.time_since_epoch().count())).next();
}

std::string date_text(Date date) {
    const std::chrono::year_month_day parts(date);
    return fmt::format("{:04}-{:02}-{:02}", int(parts.year()), unsigned(parts.month()),
                       unsigned(parts.day()));
}

std::optional<Date> past_day_of(const State& state, Date today) {
    constexpr int most_days = 31 * (past_months + 1);
    for (int ago = 1; ago <= most_days && state.played_as() == Mode::Daily; ++ago) {
        if (const Date day = today - std::chrono::days(ago); daily_seed(day) == state.seed) {
            return day;
        }
    }
    return std::nullopt;
}

int DailyTry::points() const {
    return std::accumulate(level_points.begin(), level_points.end(), 0);
}

void DailyTry::note(const State& state) {
    finished = state.over;
    exploded = state.exploded();
    words = state.run.words;
    level_points.resize(state.level);
    level_points.back() = state.this_level.points;
    // What the last level earned after it was last seen, such as the award for clearing it.
    if (state.level > 1) {
        level_points[state.level - 2] += state.run.points - points();
    }
}

Result<DailyTry, storage::FormError> decode_daily_try(std::string_view date, std::string_view text) {
    DailyTry day;
    const auto read = read_form(text, daily_form, [&](const Field& root) {
        day = daily_try_in(root);
        // One that is filed under another date would hide the try that is saved under its own.
        root["started_at"].expect(date_text(day.started.date()) == date,
                                  "on the date that it is filed under");
    });
    return read.map([&] { return std::move(day); });
}

DailyLog::DailyLog(const storage::Store& store, WordLanguage language)
    : store_(store), collection_(collection_in(language, daily_collection)) {
    for (const auto& [date, text] : store.list(collection_)) {
        if (const auto day = decode_daily_try(date, text)) {
            tries_.emplace(day->started.date(), *day);
        }
    }
}

bool DailyLog::tried(Date date) const {
    return tries_.contains(date) || store_.get({collection_, date_text(date)});
}

std::optional<DailyTry> DailyLog::on(Date date) const {
    const auto found = tries_.find(date);
    return found == tries_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<int> DailyLog::streaks() const {
    std::vector<int> lengths;
    const DailyTry* before = nullptr;
    for (const auto& [date, day] : tries_) {
        lengths.push_back(
            before != nullptr && no_day_missed(before->started, day.started) ? lengths.back() + 1 : 1);
        before = &day;
    }
    return lengths;
}

int DailyLog::streak(Moment now) const {
    // A try from the future was made with a wrong clock. One that only a change of time zone dates later
    // counts.
    const auto latest = std::find_if(tries_.rbegin(), tries_.rend(), [&](const auto& entry) {
        return entry.first <= now.date() || entry.second.started.time <= now.time;
    });
    if (latest == tries_.rend() || !no_day_missed(latest->second.started, now)) {
        return 0;
    }
    return streaks()[std::distance(latest, tries_.rend()) - 1];
}

int DailyLog::best_streak() const {
    return tries_.empty() ? 0 : std::ranges::max(streaks());
}

storage::Changes DailyLog::begin(Moment now) {
    return changes_for(
        collection_,
        tries_.try_emplace(now.date(), DailyTry{.started = now, .edition = latest_edition_number})
            .first->second);
}

storage::Changes DailyLog::note(const State& state, int edition) {
    const auto date = date_of(state);
    if (!date) {
        return {};
    }
    DailyTry& day = tries_.at(*date);
    day.note(state);
    day.edition = edition;
    return changes_for(collection_, day);
}

std::optional<Date> DailyLog::date_of(const State& state) const {
    const auto day = std::find_if(tries_.rbegin(), tries_.rend(),
                                  [&](const auto& entry) { return daily_seed(entry.first) == state.seed; });
    return day == tries_.rend() ? std::nullopt : std::optional(day->first);
}

}  // namespace parlor::wordmonger
