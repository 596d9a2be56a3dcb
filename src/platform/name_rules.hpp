#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace parlor {

/// What a player's name may hold: any script, no control characters, and at most `limit` code points.
class NameRules : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int limit READ limit CONSTANT)

public:
    static constexpr int limit() { return 32; }

    /// `typed` without control characters, and with accents joined to their letters.
    Q_INVOKABLE static QString printable(const QString& typed);
    /// As much of `text` as the limit allows, never ending in part of an emoji or an accented letter.
    Q_INVOKABLE static QString fitted(const QString& text);
    /// The name to keep for `typed`: printable, trimmed and fitted.
    static QString cleaned(const QString& typed);
};

}  // namespace parlor
