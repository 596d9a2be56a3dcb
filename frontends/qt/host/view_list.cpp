#include "qt/host/view_list.hpp"

#include <algorithm>
#include <map>

#include <QTimer>

namespace parlor::qt {
namespace {

std::vector<std::string> identities_in(const json::Json& items) {
    std::vector<std::string> identities;
    std::map<std::string, int> seen;
    for (const json::Json& item : items) {
        std::string name = item.at(json::type_member);
        const json::Json& keyed = item.contains("control") ? item.at("control") : item;
        if (const auto key = keyed.find("key"); key != keyed.end()) {
            name += ' ' + (key->is_string() ? key->get<std::string>() : std::to_string(key->get<int>()));
        }
        identities.push_back(name + ' ' + std::to_string(seen[name]++));
    }
    return identities;
}

}  // namespace

void ViewList::assign(const json::Json& json, const json::Json& before) {
    const std::vector<std::string> identities = identities_in(json);
    std::vector<View*> dropped;
    bool rearranged = drop_all_but(identities, dropped);
    int place = 0;
    for (std::size_t index = 0; index < identities.size(); ++index, ++place) {
        while (place < rowCount() && rows_[place].identity.empty()) {
            ++place;
        }
        rearranged = settle_row(place, identities[index], index, json[index], before) || rearranged;
    }
    if (rearranged) {
        emit changed();
    }
    // Last, so that whatever drew them is deleted first.
    std::ranges::for_each(dropped, &QObject::deleteLater);
}

QVariantList ViewList::items() const {
    QVariantList views;
    for (const Row& row : rows_) {
        views.append(QVariant::fromValue(row.view));
    }
    return views;
}

QVariant ViewList::data(const QModelIndex& index, int /*role*/) const {
    return index.isValid() ? QVariant::fromValue(rows_.at(index.row()).view) : QVariant();
}

bool ViewList::drop_all_but(const std::vector<std::string>& identities, std::vector<View*>& dropped) {
    for (Row& row : rows_) {
        if (row.identity.empty() || std::ranges::find(identities, row.identity) != identities.end()) {
            continue;
        }
        if (linger_ == 0) {
            dropped.push_back(row.view);
            continue;
        }
        row.identity.clear();
        row.view->setPresent(false);
        QTimer::singleShot(linger_, this, [this, view = row.view] {
            remove(view);
            emit changed();
            view->deleteLater();
        });
    }
    for (const View* view : dropped) {
        remove(view);
    }
    return !dropped.empty();
}

bool ViewList::settle_row(int place, const std::string& identity, std::size_t source, const json::Json& json,
                          const json::Json& before) {
    const auto here = rows_.begin() + place;
    const auto found = std::ranges::find(here, rows_.end(), identity, &Row::identity);
    if (found == rows_.end()) {
        View* view = View::create(json, *this);
        beginInsertRows({}, place, place);
        rows_.insert(here, {identity, view, source});
        endInsertRows();
        return true;
    }
    const int from = static_cast<int>(found - rows_.begin());
    if (from != place) {
        beginMoveRows({}, from, from, {}, place);
        std::rotate(here, found, found + 1);
        endMoveRows();
    }
    const std::size_t earlier = std::exchange(rows_[place].source, source);
    rows_[place].view->assign(json, before.is_null() ? before : before[earlier]);
    return from != place;
}

void ViewList::remove(const View* view) {
    const auto found = std::ranges::find(rows_, view, &Row::view);
    const int place = static_cast<int>(found - rows_.begin());
    beginRemoveRows({}, place, place);
    rows_.erase(found);
    endRemoveRows();
}

}  // namespace parlor::qt
