#pragma once

#include <string>
#include <vector>

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include "qt/host/view.hpp"

namespace parlor::qt {

/// A list of structs, as a model whose one role is `item`. A struct with a `key` keeps its view, and so its
/// delegate, wherever it moves in the list; the others are matched by type and order.
class ViewList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count READ rowCount NOTIFY changed)
    /// The views, for bindings that look one up.
    Q_PROPERTY(QVariantList items READ items NOTIFY changed)
    /// For how many milliseconds an item that has left stays in the model, no longer `present`, to animate
    /// out.
    Q_PROPERTY(int linger MEMBER linger_ NOTIFY changed)

public:
    using QAbstractListModel::QAbstractListModel;

    /// As `View::assign`.
    void assign(const json::Json& json, const json::Json& before);

    QVariantList items() const;
    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(rows_.size()); }
    QVariant data(const QModelIndex& index, int /*role*/) const override;
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "item"}}; }

signals:
    /// Items came, went or moved.
    void changed();

private:
    struct Row {
        /// Empty while it lingers.
        std::string identity;
        View* view;
        /// Its place in the list that was last given.
        std::size_t source;
    };

    bool drop_all_but(const std::vector<std::string>& identities, std::vector<View*>& dropped);
    /// Brings the row of the item `source` to `place`, or makes it there. Returns whether the order changed.
    bool settle_row(int place, const std::string& identity, std::size_t source, const json::Json& json,
                    const json::Json& before);
    void remove(const View* view);

    std::vector<Row> rows_;
    int linger_ = 0;
};

}  // namespace parlor::qt
