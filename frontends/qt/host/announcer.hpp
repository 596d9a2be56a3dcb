#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QTimer>

namespace parlor::qt {

/// Speaks through the screen reader. What comes within a moment is sent as one message, since each
/// message may cut the last one short.
class Announcer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString latest READ latest NOTIFY spoke)

public:
    explicit Announcer(QQuickItem* parent = nullptr);

    Q_INVOKABLE void say(const QString& text);
    /// Says the headings and text that `passage` shows by the time that the message is sent. Passages come
    /// last in it, so that a page's title is said before its text.
    Q_INVOKABLE void read(QQuickItem* passage);

    QString latest() const { return latest_; }

signals:
    void spoke();

private:
    void gather();
    void send();
    void describe_focused_item();
    void restore_description();

    QStringList lines_;
    QList<QPointer<QQuickItem>> passages_;
    QTimer gathering_;
    QString latest_;
    /// The item whose description the reader believes to be the latest message.
    QPointer<QQuickItem> carrier_;
};

}  // namespace parlor::qt
