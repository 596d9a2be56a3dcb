#include "qt/host/board_input.hpp"

#include <QQmlEngine>

#include "qt/host/app_link.hpp"

namespace parlor::qt {
namespace {

using input::PointerPhase;

/// Touch points are numbered from 0.
constexpr int mouse_pointer = -1;

}  // namespace

BoardInput::BoardInput(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptTouchEvents(true);
    setKeepMouseGrab(true);
    setKeepTouchGrab(true);
    setActiveFocusOnTab(true);
    setFlag(ItemIsFocusScope);
}

void BoardInput::mousePressEvent(QMouseEvent* event) {
    send(PointerPhase::Down, mouse_pointer, event->position(), event->button() == Qt::RightButton);
}

void BoardInput::mouseMoveEvent(QMouseEvent* event) {
    send(PointerPhase::Move, mouse_pointer, event->position());
}

void BoardInput::mouseReleaseEvent(QMouseEvent* event) {
    send(PointerPhase::Up, mouse_pointer, event->position(), event->button() == Qt::RightButton);
}

void BoardInput::touchEvent(QTouchEvent* event) {
    if (event->type() == QEvent::TouchCancel) {
        let_go();
        return;
    }
    for (const QEventPoint& point : event->points()) {
        if (point.state() != QEventPoint::Stationary) {
            const PointerPhase phase = point.state() == QEventPoint::Pressed    ? PointerPhase::Down
                                       : point.state() == QEventPoint::Released ? PointerPhase::Up
                                                                                : PointerPhase::Move;
            send(phase, point.id(), point.position());
        }
    }
}

void BoardInput::keyPressEvent(QKeyEvent* event) {
    using enum input::KeyName;
    static const QHash<int, input::KeyName> names{
        {Qt::Key_Left, Left},   {Qt::Key_Right, Right},  {Qt::Key_Up, Up},      {Qt::Key_Down, Down},
        {Qt::Key_Space, Space}, {Qt::Key_Return, Enter}, {Qt::Key_Enter, Enter}};
    event->setAccepted(names.contains(event->key()));
    if (event->isAccepted()) {
        AppLink::of(*qmlEngine(this))
            .pressKey(key_, static_cast<int>(names[event->key()]),
                      event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void BoardInput::send(PointerPhase phase, int pointer, QPointF position, bool secondary) {
    if (phase == PointerPhase::Down) {
        ++pressed_;
        forceActiveFocus(Qt::MouseFocusReason);
    } else if (phase == PointerPhase::Up) {
        pressed_ = std::max(0, pressed_ - 1);
    }
    pointer_ = position;
    emit pointerChanged();
    const QPointF cell = position * cells_ / width();
    emit AppLink::of(*qmlEngine(this))
        .acted(input::Pointer{key_.toStdString(), phase, pointer, cell.x(), cell.y(), secondary});
}

void BoardInput::let_go() {
    if (std::exchange(pressed_, 0) > 0) {
        send(PointerPhase::Cancel, mouse_pointer, pointer_);
    }
}

}  // namespace parlor::qt
