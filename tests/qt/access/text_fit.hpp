#pragma once

#include <QStringList>

#include "qt/support/window_driver.hpp"

namespace parlor::testing {

/// The directions in which scrolling can bring an item into view.
inline Qt::Orientations scrolling_of(const QQuickItem& item) {
    Qt::Orientations ways;
    for (const QQuickItem* view = item.parentItem(); view != nullptr; view = view->parentItem()) {
        if (view->inherits("QQuickFlickable")) {
            ways |= view->property("contentWidth").toReal() > view->width() ? Qt::Horizontal : Qt::Vertical;
        }
    }
    return ways;
}

inline constexpr qreal rounding_px = 1;

/// Whether the item, or one that holds it, hangs out of the foot of a column and so over what follows.
inline bool overflows_a_column(const QQuickItem& item) {
    const QQuickItem* parent = item.parentItem();
    return parent != nullptr && ((parent->inherits("QQuickColumnLayout") &&
                                  item.y() + item.height() > parent->height() + rounding_px) ||
                                 overflows_a_column(*parent));
}

/// What is wrong with the way that a Text item fits, or null.
inline const char* misfit_of(const QQuickItem& text) {
    if (text.property("truncated").toBool()) {
        return "is truncated";
    }
    if (text.property("contentWidth").toReal() > text.width() + rounding_px) {
        return "is wider than its item";
    }
    const QRectF place = text.mapRectToScene({QPointF(), text.size()});
    const QSize window = text.window()->size();
    const Qt::Orientations scrolling = scrolling_of(text);
    const bool aside = place.left() < -rounding_px || place.right() > window.width() + rounding_px;
    const bool beyond = place.top() < -rounding_px || place.bottom() > window.height() + rounding_px;
    if ((aside && !scrolling.testFlag(Qt::Horizontal)) || (beyond && !scrolling.testFlag(Qt::Vertical))) {
        return "is outside the window";
    }
    return overflows_a_column(text) ? "overflows its column" : nullptr;
}

/// A line for each text on screen that does not fit.
inline std::string misfits(const WindowDriver& app) {
    app.window().grabWindow();  // Rendering settles the layouts.
    QStringList found;
    for (const QQuickItem* item : app.items()) {
        const QString words = item->inherits("QQuickText") ? item->property("text").toString() : QString();
        if (words.isEmpty()) {
            continue;
        }
        if (const char* fault = misfit_of(*item)) {
            found << "'" + words + "' " + fault;
        }
    }
    found.removeDuplicates();
    return found.join('\n').toStdString();
}

}  // namespace parlor::testing
