#pragma once

#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

#include "chess/saves/career.hpp"

namespace parlor::chess {

/// The player's career, as the Records pages show it.
class Records : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the ChessGame")

public:
    enum Medal {
        NoMedal = static_cast<int>(chess::Medal::None),
        Bronze = static_cast<int>(chess::Medal::Bronze),
        Silver = static_cast<int>(chess::Medal::Silver),
        Gold = static_cast<int>(chess::Medal::Gold),
    };
    Q_ENUM(Medal)

    enum Feat {
        BeatLevel = static_cast<int>(chess::Feat::BeatLevel),
        WinAsBlack = static_cast<int>(chess::Feat::WinAsBlack),
        Streak = static_cast<int>(chess::Feat::Streak),
        QuickMate = static_cast<int>(chess::Feat::QuickMate),
        PlayGames = static_cast<int>(chess::Feat::PlayGames),
    };
    Q_ENUM(Feat)

    explicit Records(const storage::Store& store) : store_(store) {}

    /// A snapshot: the standing `overall`, one for each of the `levels`, the `trophies`, the `ratings`, and
    /// how many results are `unreadable`. The members of each follow `Standing`, `Tally`, `Trophy` and
    /// `RatingPoint`.
    Q_INVOKABLE QVariantMap career() const;

private:
    const storage::Store& store_;
};

}  // namespace parlor::chess
