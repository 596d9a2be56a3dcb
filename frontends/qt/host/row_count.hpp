#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace parlor::qt {

/// A model of `count` rows with no data. A plain number as a model would rebuild every row, and lose the
/// place in the list, whenever it changed.
class RowCount : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count READ rowCount WRITE setCount NOTIFY countChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return count_; }
    QVariant data(const QModelIndex& /*index*/, int /*role*/) const override { return {}; }

    void setCount(int count) {
        if (count > count_) {
            beginInsertRows({}, count_, count - 1);
            count_ = count;
            endInsertRows();
        } else if (count < count_) {
            beginRemoveRows({}, count, count_ - 1);
            count_ = count;
            endRemoveRows();
        }
        emit countChanged();
    }

signals:
    void countChanged();

private:
    int count_ = 0;
};

}  // namespace parlor::qt
