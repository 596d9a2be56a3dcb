#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "storage/store.hpp"

namespace parlor {

/// The player's options. Each is saved as it changes, and one that cannot be read has its default.
class Settings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the application")
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY changed)
    Q_PROPERTY(bool fullScreen READ fullScreen WRITE setFullScreen NOTIFY changed)

public:
    explicit Settings(storage::Store& store) : store_(store) {}

    bool reducedMotion() const { return flag("reduced-motion", false); }
    void setReducedMotion(bool on) { setFlag("reduced-motion", on); }

    bool fullScreen() const { return flag("full-screen", false); }
    void setFullScreen(bool on) { setFlag("full-screen", on); }

signals:
    void changed();

private:
    QString text(const char* name) const;
    void setText(const char* name, const QString& value);
    bool flag(const char* name, bool fallback) const;
    void setFlag(const char* name, bool on);

    storage::Store& store_;
};

}  // namespace parlor
