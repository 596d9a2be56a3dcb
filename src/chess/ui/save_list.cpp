#include "chess/ui/save_list.hpp"

#include <utility>

#include <QDateTime>

#include "chess/saves/autosave.hpp"
#include "chess/saves/results.hpp"
#include "chess/ui/local_time.hpp"
#include "platform/name_rules.hpp"

namespace parlor::chess {
namespace {

QVariantMap summary_of(const Save& save) {
    const Match& match = save.match;
    QVariantMap summary{
        {"twoPlayer", match.terms().mode == Mode::TwoPlayer},
        {"level", static_cast<int>(level_of(match.terms().opponent))},
        {"engine", engine_of(match.terms().opponent)},
        {"player", index(match.terms().player)},
        {"turn", index(match.position().side_to_move())},
        {"moveNumber", match.position().fullmove_number()},
    };
    if (save.time) {
        summary["time"] = local_time_of(*save.time);
    }
    return summary;
}

}  // namespace

SaveList::SaveList(storage::Store& store, SavedMatch& single_player, SavedMatch& two_player, LiveMatch& live)
    : store_(store), single_player_(single_player), two_player_(two_player), live_(live) {}

void SaveList::refresh() {
    beginResetModel();
    rows_.clear();
    for (const Mode mode : {Mode::SinglePlayer, Mode::TwoPlayer}) {
        if (autosave_of(mode).exists()) {
            rows_.push_back({{{}, decode_save(store_.get(autosave_key(mode)).value_or(""))}, true});
        }
    }
    for (Slot& slot : load_slots(store_)) {
        rows_.push_back({std::move(slot), false});
    }
    endResetModel();
}

bool SaveList::loadLosesProgress(int row) const {
    const Row* chosen = row_at(row);
    if (chosen == nullptr || !chosen->slot.save) {
        return false;
    }
    const Match& match = chosen->slot.save->match;
    const SavedMatch& current = autosave_of(match.terms().mode);
    return current.exists() &&
           (current.value().state().id != match.state().id || current.value().game() != match.game());
}

bool SaveList::load(int row) {
    const Row* chosen = row_at(row);
    if (chosen == nullptr || !chosen->slot.save) {
        return false;
    }
    const Match& match = chosen->slot.save->match;
    if (!chosen->autosave) {
        home_ = Home{match.state().id, QString::fromStdString(chosen->slot.name)};
    }
    live_.resume(with_all_help(store_, match));
    return true;
}

void SaveList::remove(int row) {
    const Row* chosen = row_at(row);
    if (chosen == nullptr) {
        return;
    }
    if (!chosen->autosave) {
        delete_slot(store_, chosen->slot.name);
    } else if (chosen->slot.save) {
        autosave_of(chosen->slot.save->match.terms().mode).discard();
    }
    beginRemoveRows({}, row, row);
    rows_.erase(rows_.begin() + row);
    endRemoveRows();
}

QString SaveList::suggestName(const QString& fresh) const {
    if (home_ && home_->match_id == live_.value().state().id) {
        return home_->name;
    }
    QString name = nameFor(fresh);
    for (int number = 2; isTaken(name); ++number) {
        const QString suffix = QStringLiteral(" (%1)").arg(number);
        name = nameFor(fresh.left(NameRules::limit() - suffix.size()) + suffix);
    }
    return name;
}

QString SaveList::nameFor(const QString& typed) {
    return NameRules::cleaned(typed);
}

bool SaveList::isTaken(const QString& typed) const {
    return store_.get(slot_key(nameFor(typed).toStdString())).has_value();
}

void SaveList::saveAs(const QString& typed) {
    const QString name = nameFor(typed);
    if (!name.isEmpty() && !live_.over()) {
        save_slot(store_, name.toStdString(), live_.value(), current_time());
        home_ = Home{live_.value().state().id, name};
    }
}

int SaveList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant SaveList::data(const QModelIndex& row, int role) const {
    const auto& [slot, autosave] = rows_.at(row.row());
    switch (role) {
        case NameRole:
            return QString::fromStdString(slot.name);
        case AutosaveRole:
            return autosave;
        case ReadableRole:
            return slot.save.has_value();
        case SummaryRole:
            return slot.save ? summary_of(*slot.save) : QVariantMap();
        case GameRole:
            return QVariant::fromValue(slot.save ? slot.save->match.game() : Game());
        default:
            return {};
    }
}

QHash<int, QByteArray> SaveList::roleNames() const {
    return {{NameRole, "name"},
            {AutosaveRole, "autosave"},
            {ReadableRole, "readable"},
            {SummaryRole, "summary"},
            {GameRole, "game"}};
}

const SaveList::Row* SaveList::row_at(int row) const {
    return row >= 0 && row < std::ssize(rows_) ? &rows_[row] : nullptr;
}

SavedMatch& SaveList::autosave_of(Mode mode) const {
    return mode == Mode::SinglePlayer ? single_player_ : two_player_;
}

}  // namespace parlor::chess
