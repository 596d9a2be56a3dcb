#pragma once

#include <memory>

#include <QPointer>
#include <QQmlContext>
#include <QQuickItem>

#include "qt/host/view.hpp"

namespace parlor::qt {

/// Draws a view of any type, with the QML file that is named for it. That file's item gets the view as its
/// `view` property and fills this one, which takes its implicit size.
class Drawn : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(parlor::qt::View* view READ view WRITE setView NOTIFY viewChanged)
    Q_PROPERTY(QQuickItem* drawing READ drawing NOTIFY viewChanged)

public:
    using QQuickItem::QQuickItem;

    View* view() const { return view_; }
    void setView(View* view);
    QQuickItem* drawing() const { return drawing_; }

signals:
    void viewChanged();

private:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void draw();

    QPointer<View> view_;
    QPointer<QQuickItem> drawing_;
    /// The drawing's bindings end with it. Qt 6.4 would otherwise run them while it takes the drawing apart.
    std::unique_ptr<QQmlContext> context_;
};

}  // namespace parlor::qt
