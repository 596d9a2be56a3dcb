#include "qt/host/input_mode.hpp"

#include <QCoreApplication>
#include <QEvent>

namespace parlor::qt {

InputMode::InputMode(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool InputMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool key = event->type() == QEvent::KeyPress;
    const bool pointer = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin;
    if ((key || pointer) && keyboard_ != key) {
        keyboard_ = key;
        emit keyboardChanged();
    }
    return false;
}

}  // namespace parlor::qt
