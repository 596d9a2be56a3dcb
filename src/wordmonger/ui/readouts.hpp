#pragma once

#include <QObject>
#include <QPoint>
#include <QtQml/qqmlregistration.h>

#include "wordmonger/play/session.hpp"
#include "wordmonger/play/solver.hpp"

namespace parlor::wordmonger {

// The values that the screens show, in the units that they show them.

inline QPoint point_of(Cell cell) {
    return {cell.column, cell.row};
}

inline QString capital(char letter) {
    return QString(QLatin1Char(letter)).toUpper();
}

/// A countdown reads 1 until it is over.
constexpr int seconds_to_go(int ticks) {
    return (ticks + ticks_per_second - 1) / ticks_per_second;
}

/// What the player did over a level or a run.
struct Tally {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(int level MEMBER level CONSTANT)
    Q_PROPERTY(int points MEMBER points CONSTANT)
    Q_PROPERTY(int words MEMBER words CONSTANT)
    Q_PROPERTY(int seconds MEMBER seconds CONSTANT)
    Q_PROPERTY(QString bestWord MEMBER best_word CONSTANT)
    Q_PROPERTY(int bestPoints MEMBER best_points CONSTANT)
    Q_PROPERTY(QString longestWord MEMBER longest_word CONSTANT)

public:
    static Tally of(int level, const Figures& figures);

    int level = 0;
    int points = 0;
    int words = 0;
    int seconds = 0;
    QString best_word;
    int best_points = 0;
    QString longest_word;

    bool operator==(const Tally&) const = default;
};

/// How the run stands. A share runs from 0 to 1.
struct Readouts {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(int tilesLeft MEMBER tiles_left CONSTANT)
    Q_PROPERTY(double clearedShare MEMBER cleared_share CONSTANT)
    Q_PROPERTY(int rushSeconds MEMBER rush_seconds CONSTANT)
    Q_PROPERTY(int bombSeconds MEMBER bomb_seconds CONSTANT)
    Q_PROPERTY(bool bombWarning MEMBER bomb_warning CONSTANT)
    Q_PROPERTY(QString bonusWord MEMBER bonus_word CONSTANT)
    Q_PROPERTY(int bonusSeconds MEMBER bonus_seconds CONSTANT)
    Q_PROPERTY(double wordPower MEMBER word_power CONSTANT)
    Q_PROPERTY(double wordPowerShare MEMBER word_power_share CONSTANT)
    Q_PROPERTY(int speedPower MEMBER speed_power CONSTANT)
    Q_PROPERTY(double speedPowerShare MEMBER speed_power_share CONSTANT)
    Q_PROPERTY(int slides MEMBER slides CONSTANT)
    Q_PROPERTY(bool rocketArmed MEMBER rocket_armed CONSTANT)
    Q_PROPERTY(bool relaxed MEMBER relaxed CONSTANT)
    Q_PROPERTY(bool mayEndLevel MEMBER may_end_level CONSTANT)
    Q_PROPERTY(bool exploded MEMBER exploded CONSTANT)
    Q_PROPERTY(int longWords MEMBER long_words CONSTANT)

public:
    static Readouts of(const State& state);

    int tiles_left = 0;
    double cleared_share = 0;
    /// 0 outside Rush.
    int rush_seconds = 0;
    /// The shortest fuse; 0 without a bomb.
    int bomb_seconds = 0;
    bool bomb_warning = false;
    QString bonus_word;
    /// Until the bonus word leaves, or until the next one comes.
    int bonus_seconds = 0;
    double word_power = 0;
    double word_power_share = 0;
    int speed_power = 0;
    double speed_power_share = 0;
    /// Since the last rocket.
    int slides = 0;
    bool rocket_armed = false;
    bool relaxed = false;
    bool may_end_level = false;
    bool exploded = false;
    /// Towards the next hattrick.
    int long_words = 0;

    bool operator==(const Readouts&) const = default;
};

/// The gesture under way: the word so far, its worth if it is one, and the keyboard's cursor.
struct Draft {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(QString letters MEMBER letters CONSTANT)
    Q_PROPERTY(int points MEMBER points CONSTANT)
    Q_PROPERTY(int letterPoints MEMBER letter_points CONSTANT)
    Q_PROPERTY(int quality MEMBER quality CONSTANT)
    Q_PROPERTY(int extraFactor MEMBER extra_factor CONSTANT)
    Q_PROPERTY(QPoint cursor MEMBER cursor CONSTANT)
    Q_PROPERTY(bool blocked MEMBER blocked CONSTANT)

public:
    static Draft of(const CurrentWord& word, const GestureView& gesture);

    QString letters;
    /// 0 until the letters are a word; then letter_points × quality × extra_factor.
    int points = 0;
    int letter_points = 0;
    int quality = 0;
    int extra_factor = 1;
    QPoint cursor;
    /// Whether a lock is in the lifted tile's way.
    bool blocked = false;

    bool operator==(const Draft&) const = default;
};

/// A suggested word: it runs from `first` to `last`, once the tile at `from` has slid to `to`.
struct Hint {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(QString word MEMBER word CONSTANT)
    Q_PROPERTY(QPoint first MEMBER first CONSTANT)
    Q_PROPERTY(QPoint last MEMBER last CONSTANT)
    Q_PROPERTY(bool slides MEMBER slides CONSTANT)
    Q_PROPERTY(QPoint from MEMBER from CONSTANT)
    Q_PROPERTY(QPoint to MEMBER to CONSTANT)

public:
    static Hint of(const Offer& offer);

    /// Empty without a hint.
    QString word;
    QPoint first;
    QPoint last;
    bool slides = false;
    QPoint from;
    QPoint to;

    bool operator==(const Hint&) const = default;
};

}  // namespace parlor::wordmonger
