#pragma once

#include <vector>

#include <QAbstractListModel>

#include "chess/rules/game.hpp"

namespace parlor::chess {

/// A game's moves in algebraic notation, one row for each move number.
class MoveListModel : public QAbstractListModel {
    Q_OBJECT

public:
    void show(const Game& game);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& row, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    enum Role { NumberRole = Qt::UserRole, WhiteRole, BlackRole, WhitePlyRole };

    struct Row {
        int number;
        /// How many plies have been played once White's move of this row has.
        int white_ply;
        QString white{};
        QString black{};

        bool operator==(const Row&) const = default;
    };

    static std::vector<Row> rows_of(const Game& game);

    std::vector<Row> rows_;
};

}  // namespace parlor::chess
