#include "chess/ui/piece_model.hpp"

#include <utility>

namespace parlor::chess {

void PieceModel::show(const Roster& roster) {
    if (roster.size() != roster_.size()) {
        beginResetModel();
        roster_ = roster;
        endResetModel();
        return;
    }
    for (int row = 0; row < std::ssize(roster); ++row) {
        if (std::exchange(roster_[row], roster[row]) != roster[row]) {
            emit dataChanged(index(row), index(row));
        }
    }
}

int PieceModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(roster_.size());
}

QVariant PieceModel::data(const QModelIndex& row, int role) const {
    const TrackedPiece& tracked = roster_.at(row.row());
    switch (role) {
        case SideRole:
            return chess::index(tracked.piece.color);
        case KindRole:
            return chess::index(tracked.piece.type);
        case SquareRole:
            return chess::index(tracked.square);
        case CapturedRole:
            return tracked.captured;
        case JailPlaceRole:
            return tracked.jail_place;
        default:
            return {};
    }
}

QHash<int, QByteArray> PieceModel::roleNames() const {
    return {{SideRole, "side"},
            {KindRole, "kind"},
            {SquareRole, "square"},
            {CapturedRole, "captured"},
            {JailPlaceRole, "jailPlace"}};
}

}  // namespace parlor::chess
