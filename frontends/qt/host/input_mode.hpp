#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace parlor::qt {

/// Whether the player last used the keyboard or a pointer, so that focus is drawn only for keys.
class InputMode : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool keyboard READ keyboard NOTIFY keyboardChanged)

public:
    explicit InputMode(QObject* parent = nullptr);

    bool keyboard() const { return keyboard_; }

signals:
    void keyboardChanged();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    bool keyboard_ = false;
};

}  // namespace parlor::qt
