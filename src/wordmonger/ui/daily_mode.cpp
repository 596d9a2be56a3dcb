#include "wordmonger/ui/daily_mode.hpp"

#include "platform/text_export.hpp"

namespace parlor::wordmonger {

Moment DailyMode::this_moment() const {
    const QDateTime now = now_();
    return {std::chrono::sys_seconds(std::chrono::seconds(now.toSecsSinceEpoch())),
            std::chrono::seconds(now.offsetFromUtc())};
}

DailyMode::DailyMode(Services& services)
    : PlayMode(Mode::Daily, services), now_(services.now), log_(services.store) {
    connect(this, &PlayMode::changed, this, &DailyMode::dayChanged);
}

Run* DailyMode::newRun() {
    const Moment now = this_moment();
    if (log_.tried(now.date())) {
        emit dayChanged();
        return nullptr;
    }
    log_.begin(now);  // It is stored with the run's first save.
    return start(daily_seed(now.date()), /*tutorial=*/false);
}

void DailyMode::copy(const QString& text) const {
    copy_text(text.toStdString());
}

bool DailyMode::triedToday() const {
    return log_.tried(this_moment().date());
}

bool DailyMode::savedIsOlder() const {
    return saved_state() && log_.date_of(*saved_state()) != this_moment().date();
}

int DailyMode::streak() const {
    return log_.streak(this_moment());
}

QVariantMap DailyMode::result() const {
    const auto day = log_.on(triedToday() ? this_moment().date() : last_played_.value_or(Date()));
    if (!day || !day->finished) {
        return {};
    }
    return {
        {"date", QString::fromStdString(date_text(day->started.date()))},
        {"points", day->points()},
        {"words", day->words},
        {"exploded", day->exploded},
        {"levels", QVariantList(day->level_points.begin(), day->level_points.end())},
    };
}

storage::Changes DailyMode::changes_with(const State& state) {
    last_played_ = log_.date_of(state);
    return log_.note(state);
}

}  // namespace parlor::wordmonger
