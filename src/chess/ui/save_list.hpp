#pragma once

#include <optional>
#include <vector>

#include <QAbstractListModel>

#include "chess/saves/save_slots.hpp"
#include "chess/ui/live_match.hpp"
#include "chess/ui/saved_match.hpp"

namespace parlor::chess {

/// The autosaves and then the named slots, and the ways between them and the match on the table.
class SaveList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the ChessGame")

public:
    SaveList(storage::Store& store, SavedMatch& single_player, SavedMatch& two_player, LiveMatch& live);

    /// Reads the rows. The list is empty until then, so that saves cost nothing at launch.
    Q_INVOKABLE void refresh();

    /// Whether loading would lose a game in progress, or moves of this one.
    Q_INVOKABLE bool loadLosesProgress(int row) const;
    /// Puts the save on the table; false if it cannot be read.
    Q_INVOKABLE bool load(int row);
    Q_INVOKABLE void remove(int row);

    /// The slot that the match on the table was last saved to or loaded from, or else `fresh`, numbered if
    /// it is taken.
    Q_INVOKABLE QString suggestName(const QString& fresh) const;
    /// The name that a slot would get: empty if `typed` will not do.
    Q_INVOKABLE static QString nameFor(const QString& typed);
    Q_INVOKABLE bool isTaken(const QString& typed) const;
    /// Saves the match on the table, over any slot of that name.
    Q_INVOKABLE void saveAs(const QString& typed);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& row, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    enum Role { NameRole = Qt::UserRole, AutosaveRole, ReadableRole, SummaryRole, GameRole };

    struct Row {
        Slot slot;
        bool autosave;
    };

    /// The slot that a match last had to do with.
    struct Home {
        std::uint64_t match_id;
        QString name;
    };

    const Row* row_at(int row) const;
    SavedMatch& autosave_of(Mode mode) const;

    storage::Store& store_;
    SavedMatch& single_player_;
    SavedMatch& two_player_;
    LiveMatch& live_;
    std::vector<Row> rows_;
    std::optional<Home> home_;
};

}  // namespace parlor::chess
