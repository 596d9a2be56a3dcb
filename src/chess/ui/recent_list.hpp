#pragma once

#include <vector>

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

#include "chess/saves/recent_games.hpp"

namespace parlor::chess {

/// A finished match for QML: `twoPlayer`, `level`, `engine`, `player`, `winner` and the number of `moves`.
QVariantMap match_facts(const Match& match);

/// The latest finished games, to choose one to review.
class RecentList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Coach")
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed)

public:
    explicit RecentList(const storage::Store& store) : store_(store) {}

    Q_INVOKABLE void refresh();

    /// Newest first.
    const std::vector<Save>& games() const { return games_; }
    /// For each game, its `match_facts`, its `time` if that is known, and the `game` for a `GamePreview`.
    QVariantList rows() const;

signals:
    void changed();

private:
    const storage::Store& store_;
    std::vector<Save> games_;
};

}  // namespace parlor::chess
