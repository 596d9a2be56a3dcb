#pragma once

#include <QAbstractListModel>

#include "chess/play/roster.hpp"

namespace parlor::chess {

/// One row for each piece that a game started with, so that a piece is one item for as long as it lasts.
class PieceModel : public QAbstractListModel {
    Q_OBJECT

public:
    void show(const Roster& roster);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& row, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    enum Role { SideRole = Qt::UserRole, KindRole, SquareRole, CapturedRole, JailPlaceRole };

    Roster roster_;
};

}  // namespace parlor::chess
