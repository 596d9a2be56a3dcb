#pragma once

#include <QDateTime>
#include <QVariantMap>

#include "wordmonger/saves/daily.hpp"
#include "wordmonger/ui/play_mode.hpp"

namespace parlor::wordmonger {

/// The daily board: one try for each date, and the streak.
/// (Its base is named in full for the QML linter.)
class DailyMode : public parlor::wordmonger::PlayMode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the game")
    Q_PROPERTY(QDateTime today READ today NOTIFY dayChanged)
    Q_PROPERTY(bool triedToday READ triedToday NOTIFY dayChanged)
    Q_PROPERTY(bool savedIsOlder READ savedIsOlder NOTIFY dayChanged)
    Q_PROPERTY(int streak READ streak NOTIFY dayChanged)
    Q_PROPERTY(int bestStreak READ bestStreak NOTIFY dayChanged)
    Q_PROPERTY(QVariantMap result READ result NOTIFY dayChanged)

public:
    explicit DailyMode(Services& services);

    /// Null if today has had its try.
    Q_INVOKABLE parlor::wordmonger::Run* newRun() override;
    /// Looks at the calendar again.
    Q_INVOKABLE void refresh() { emit dayChanged(); }
    Q_INVOKABLE void copy(const QString& text) const;

    /// Noon in the system's time zone, which QML reads back as the same date.
    QDateTime today() const { return {now_().date(), QTime(12, 0)}; }
    bool triedToday() const;
    /// Whether the try in progress is that of another day.
    bool savedIsOlder() const;
    int streak() const;
    int bestStreak() const { return log_.best_streak(); }
    /// Of today's try, or else of one that has just ended past midnight: `date`, `points`, `words`,
    /// `exploded` and `levels`, the points of each. Empty until it is finished.
    QVariantMap result() const;

signals:
    void dayChanged();

private:
    storage::Changes changes_with(const State& state) override;

    Moment this_moment() const;

    std::function<QDateTime()> now_;
    DailyLog log_;
    std::optional<Date> last_played_;
};

}  // namespace parlor::wordmonger
