#include "wordmonger/ui/tile_model.hpp"

#include <algorithm>

#include "wordmonger/ui/readouts.hpp"

namespace parlor::wordmonger {
namespace {

// Items hear of roles in this order, so the motion is known before the place changes.
enum TileRole {
    LetterRole = Qt::UserRole,
    ValueRole,
    MotionRole,
    CellRole,
    EntryRowRole,
    HazardRole,
    FuseSecondsRole,
    FuseShareRole,
    WarnedRole,
    SelectedRole,
    LiftedRole,
};

}  // namespace

TileModel::Hazard TileModel::hazard_of(Condition condition) {
    switch (condition) {
        case Condition::Bomb:
            return Bomb;
        case Condition::Locked:
            return Locked;
        case Condition::Cracked:
            return Cracked;
        case Condition::Plain:
            break;
    }
    return Plain;
}

std::vector<TileModel::Entry> TileModel::entries_for(const Board& board, const GestureView& gesture) {
    std::vector<Entry> entries;
    for (const Cell cell : all_cells) {
        if (!board.has_tile(cell)) {
            continue;
        }
        const Tile& tile = *board[cell];
        Cell shown = cell;
        if (gesture.lifted) {
            const auto move = std::ranges::find(gesture.lifted->moves, cell, &TileMove::from);
            shown = move == gesture.lifted->moves.end() ? cell : move->to;
        }
        const bool bomb = tile.condition == Condition::Bomb;
        entries.push_back({
            .id = tile.id,
            .letter = tile.letter,
            .cell = shown,
            .multiplier = board.multiplier(shown),
            .hazard = hazard_of(tile.condition),
            .fuse_seconds = bomb ? seconds_to_go(fuse_ticks - tile.burnt_ticks) : 0,
            .warned = tile.burnt_ticks >= bomb_warning_ticks,
            .selected = std::ranges::count(gesture.selected, cell) > 0,
            .lifted = gesture.lifted && gesture.lifted->from == cell,
        });
    }
    return entries;
}

void TileModel::show(const Board& board, const GestureView& gesture, Motion motion) {
    const std::vector<Entry> before = entries_;
    std::vector<Entry> wanted = entries_for(board, gesture);
    for (int place = rowCount() - 1; place >= 0; --place) {
        Entry& entry = entries_[place];
        const auto match = std::ranges::find(wanted, entry.id, &Entry::id);
        if (match == wanted.end()) {
            beginRemoveRows({}, place, place);
            entries_.erase(entries_.begin() + place);
            endRemoveRows();
            continue;
        }
        match->entry_row = entry.entry_row;
        match->motion = match->cell == entry.cell ? entry.motion : motion;
        if (std::exchange(entry, *match) != *match) {
            emit dataChanged(index(place), index(place));
        }
        wanted.erase(match);
    }
    append(std::move(wanted));
    if (entries_ != before) {
        emit cellsChanged();
    }
}

QVariantList TileModel::cells() const {
    QVariantList cells(cell_count, QVariantMap());
    for (const Entry& entry : entries_) {
        cells[entry.cell.row * board_size + entry.cell.column] = QVariantMap{
            {"letter", capital(entry.letter)},
            {"multiplier", entry.multiplier},
            {"hazard", static_cast<int>(entry.hazard)},
            {"fuseSeconds", entry.fuse_seconds},
            {"selected", entry.selected},
        };
    }
    return cells;
}

void TileModel::append(std::vector<Entry> arrivals) {
    if (arrivals.empty()) {
        return;
    }
    std::array<int, board_size> stacked{};
    // From the bottom up, so that each column's new tiles start stacked in order above the board.
    std::for_each(arrivals.rbegin(), arrivals.rend(), [&](Entry& entry) {
        entry.motion = Fall;
        entry.entry_row = -++stacked[entry.cell.column];
    });
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(arrivals.size()) - 1);
    entries_.insert(entries_.end(), arrivals.begin(), arrivals.end());
    endInsertRows();
}

int TileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant TileModel::data(const QModelIndex& index, int role) const {
    const Entry& entry = entries_.at(index.row());
    switch (role) {
        case LetterRole:
            return capital(entry.letter);
        case ValueRole:
            return letter_value(entry.letter);
        case MotionRole:
            return static_cast<int>(entry.motion);
        case CellRole:
            return point_of(entry.cell);
        case EntryRowRole:
            return entry.entry_row;
        case HazardRole:
            return static_cast<int>(entry.hazard);
        case FuseSecondsRole:
            return entry.fuse_seconds;
        case FuseShareRole:
            return static_cast<double>(entry.fuse_seconds * ticks_per_second) / fuse_ticks;
        case WarnedRole:
            return entry.warned;
        case SelectedRole:
            return entry.selected;
        case LiftedRole:
            return entry.lifted;
        default:
            return {};
    }
}

QHash<int, QByteArray> TileModel::roleNames() const {
    return {
        {LetterRole, "letter"},           {ValueRole, "value"},
        {MotionRole, "motion"},           {CellRole, "cell"},
        {EntryRowRole, "entryRow"},       {HazardRole, "hazard"},
        {FuseSecondsRole, "fuseSeconds"}, {FuseShareRole, "fuseShare"},
        {WarnedRole, "warned"},           {SelectedRole, "selected"},
        {LiftedRole, "lifted"},
    };
}

}  // namespace parlor::wordmonger
