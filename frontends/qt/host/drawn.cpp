#include "qt/host/drawn.hpp"

#include <QQmlComponent>
#include <QQmlEngine>

#include "qt/host/components.hpp"

namespace parlor::qt {

void Drawn::setView(View* view) {
    if (view_ != view) {
        view_ = view;
        if (isComponentComplete()) {
            draw();
        }
    }
}

void Drawn::componentComplete() {
    QQuickItem::componentComplete();
    context_ = std::make_unique<QQmlContext>(qmlEngine(this));
    draw();
}

void Drawn::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (drawing_) {
        drawing_->setSize(now.size());
    }
}

void Drawn::draw() {
    // Not at once: the action that replaced it may have come from one of its own handlers.
    if (QQuickItem* old = std::exchange(drawing_, nullptr)) {
        disconnect(old, nullptr, this, nullptr);
        old->setFocus(false);
        old->setVisible(false);
        old->deleteLater();
    }
    if (view_) {
        // A copy, since a drawing may hold another of its own kind, and a component makes one object at a
        // time.
        QQmlComponent component(qmlEngine(this), component_named(view_->drawing(), *this).url());
        auto* item = qobject_cast<QQuickItem*>(component.beginCreate(context_.get()));
        component.setInitialProperties(item, {{"view", QVariant::fromValue(view_.get())}});
        item->setParent(this);
        item->setParentItem(this);
        item->setSize(size());
        component.completeCreate();
        drawing_ = item;
        item->setSize(size());
        connect(item, &QQuickItem::implicitWidthChanged, this,
                [this, item] { setImplicitWidth(item->implicitWidth()); });
        connect(item, &QQuickItem::implicitHeightChanged, this,
                [this, item] { setImplicitHeight(item->implicitHeight()); });
        connect(view_, &QObject::destroyed, item, [item] { delete item; });
        setImplicitSize(item->implicitWidth(), item->implicitHeight());
    }
    emit viewChanged();
}

}  // namespace parlor::qt
