#pragma once

#include <string>

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include "platform/settings.hpp"
#include "store/store.hpp"
#include "wordmonger/saves/score_table.hpp"

namespace parlor::wordmonger {

/// One mode's score table, kept in the store and published for the screens.
class Scores : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the game")
    Q_PROPERTY(QVariantList entries READ entries NOTIFY changed)
    Q_PROPERTY(int latestRank READ latestRank NOTIFY changed)
    Q_PROPERTY(QString latestName READ latestName NOTIFY changed)
    Q_PROPERTY(bool lastRunPlaced MEMBER last_run_placed_ NOTIFY changed)
    Q_PROPERTY(QString loadError MEMBER load_error_ CONSTANT)

public:
    /// A table that cannot be read is set aside, and `loadError` says why.
    Scores(storage::Store& store, Settings& settings, std::string mode);

    /// Enters a finished run under the last used name, in one transaction with `together`.
    void record(const State& finished, storage::Changes together);
    /// Names the latest entry, and the runs to come.
    Q_INVOKABLE void rename(const QString& typed);

    /// Each has `points`, `level`, `name`, `bestWord`, `wordPower` and `date`.
    QVariantList entries() const;
    /// From 1; 0 for an empty table.
    int latestRank() const;
    QString latestName() const;

signals:
    void changed();

private:
    storage::Store& store_;
    Settings& settings_;
    storage::Key key_;
    ScoreTable table_;
    bool last_run_placed_ = false;
    QString load_error_;
};

}  // namespace parlor::wordmonger
