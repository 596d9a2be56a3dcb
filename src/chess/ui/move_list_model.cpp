#include "chess/ui/move_list_model.hpp"

#include <utility>

#include "chess/notation/san.hpp"

namespace parlor::chess {

std::vector<MoveListModel::Row> MoveListModel::rows_of(const Game& game) {
    std::vector<Row> rows;
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
        const Position& before = game.positions()[ply];
        const bool white = before.side_to_move() == Color::White;
        if (white || rows.empty()) {
            rows.push_back({before.fullmove_number(), white ? static_cast<int>(ply) + 1 : 0});
        }
        (white ? rows.back().white : rows.back().black) =
            QString::fromStdString(to_san(before, game.moves()[ply]));
    }
    return rows;
}

void MoveListModel::show(const Game& game) {
    const std::vector<Row> rows = rows_of(game);
    const int had = static_cast<int>(rows_.size());
    const int wanted = static_cast<int>(rows.size());
    if (wanted < had) {
        beginRemoveRows({}, wanted, had - 1);
        rows_.erase(rows_.begin() + wanted, rows_.end());
        endRemoveRows();
    }
    for (int row = 0; row < std::ssize(rows_); ++row) {
        if (std::exchange(rows_[row], rows[row]) != rows[row]) {
            emit dataChanged(index(row), index(row));
        }
    }
    if (wanted > had) {
        beginInsertRows({}, had, wanted - 1);
        rows_ = rows;
        endInsertRows();
    }
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant MoveListModel::data(const QModelIndex& row, int role) const {
    const Row& moves = rows_.at(row.row());
    switch (role) {
        case NumberRole:
            return moves.number;
        case WhiteRole:
            return moves.white;
        case BlackRole:
            return moves.black;
        case WhitePlyRole:
            return moves.white_ply;
        default:
            return {};
    }
}

QHash<int, QByteArray> MoveListModel::roleNames() const {
    return {{NumberRole, "number"}, {WhiteRole, "white"}, {BlackRole, "black"}, {WhitePlyRole, "whitePly"}};
}

}  // namespace parlor::chess
