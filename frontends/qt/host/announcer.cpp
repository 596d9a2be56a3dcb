#include "qt/host/announcer.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <QAccessible>
#include <QQuickWindow>
#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace parlor::qt {
namespace {

/// Also lets the reader hear of a change of focus first.
constexpr std::chrono::milliseconds gathering_time{100};

/// Qt has an interface even for an item whose `Accessible.ignored` is set.
bool is_ignored(const QQuickItem& item) {
    return std::ranges::any_of(item.children(), [](const QObject* part) {
        return part->inherits("QQuickAccessibleAttached") && part->property("ignored").toBool();
    });
}

QStringList text_shown_by(QQuickItem* item) {
    if (item == nullptr || !item->isVisible() || is_ignored(*item)) {
        return {};
    }
    QStringList lines;
    if (const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(item)) {
        const QAccessible::Role role = seen->role();
        if (role == QAccessible::StaticText || role == QAccessible::Heading ||
            role == QAccessible::ListItem) {
            lines.append(seen->text(QAccessible::Name));
        }
    }
    for (QQuickItem* child : item->childItems()) {
        lines += text_shown_by(child);
    }
    return lines;
}

/// A full stop makes a voice pause.
QString as_sentences(QStringList lines) {
    lines.removeAll(QString());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    for (QString& line : lines) {
        if (!QStringView(u".!?…").contains(line.back())) {
            line += u'.';
        }
    }
    return lines.join(u' ');
}

/// Tells the AT-SPI bus that `item` is now described as `text`. Qt 6.4's own signal leaves the text out, so
/// that Orca has nothing to say; this one goes over the connection that Qt has opened, under Qt's path.
void report_description([[maybe_unused]] QAccessibleInterface& item, [[maybe_unused]] const QString& text) {
#ifdef QT_DBUS_LIB
    QDBusMessage change =
        QDBusMessage::createSignal(QString("/org/a11y/atspi/accessible/%1").arg(QAccessible::uniqueId(&item)),
                                   "org.a11y.atspi.Event.Object", "PropertyChange");
    change << "accessible-description" << 0 << 0 << QVariant::fromValue(QDBusVariant(text)) << QVariantMap();
    QDBusConnection("a11y").send(change);
#endif
}

}  // namespace

Announcer::Announcer(QQuickItem* parent) : QQuickItem(parent) {
    gathering_.setSingleShot(true);
    gathering_.setInterval(gathering_time);
    connect(&gathering_, &QTimer::timeout, this, &Announcer::send);
}

void Announcer::say(const QString& text) {
    lines_.append(text);
    gather();
}

void Announcer::read(QQuickItem* passage) {
    if (!passages_.contains(passage)) {
        passages_.append(passage);
    }
    gather();
}

void Announcer::gather() {
    if (!gathering_.isActive()) {
        gathering_.start();
    }
}

void Announcer::send() {
    QStringList lines = std::exchange(lines_, {});
    for (const QPointer<QQuickItem>& passage : std::exchange(passages_, {})) {
        lines += text_shown_by(passage);
    }
    const QString message = as_sentences(std::move(lines));
    if (message.isEmpty()) {
        return;
    }
    // Only a change is reported, so a repeat must differ.
    latest_ = message == latest_ ? message + u' ' : message;
    emit spoke();
    if (QAccessible::isActive()) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent event(this, message);
        QAccessible::updateAccessibility(&event);
#else
        describe_focused_item();
#endif
    }
}

// Before Qt 6.8 there is no announcement event, and Orca speaks a change only if it is to the focused item.
void Announcer::describe_focused_item() {
    carrier_ = window()->activeFocusItem();
    if (QAccessibleInterface* focused = QAccessible::queryAccessibleInterface(carrier_)) {
        report_description(*focused, latest_);
    }
    connect(window(), &QQuickWindow::activeFocusItemChanged, this, &Announcer::restore_description,
            Qt::UniqueConnection);
}

// A reader remembers the description, and would repeat the message whenever the focus came back.
void Announcer::restore_description() {
    if (QAccessibleInterface* left =
            QAccessible::queryAccessibleInterface(std::exchange(carrier_, nullptr))) {
        // Later, when the reader has followed the focus away and so says nothing of it.
        QTimer::singleShot(0, left->object(),
                           [left] { report_description(*left, left->text(QAccessible::Description)); });
    }
}

}  // namespace parlor::qt
