#include "wordmonger/ui/board_input.hpp"

#include <optional>

namespace parlor::wordmonger {
namespace {

/// Touch points are numbered from 0.
constexpr int mouse_pointer = -1;

Button button_of(const QMouseEvent& event) {
    return event.button() == Qt::RightButton ? Button::Secondary : Button::Primary;
}

std::optional<Key> key_of(int key) {
    switch (key) {
        case Qt::Key_Left:
            return Key::Left;
        case Qt::Key_Right:
            return Key::Right;
        case Qt::Key_Up:
            return Key::Up;
        case Qt::Key_Down:
            return Key::Down;
        case Qt::Key_Space:
            return Key::Space;
        case Qt::Key_Return:
        case Qt::Key_Enter:
            return Key::Enter;
        case Qt::Key_Escape:
            return Key::Escape;
        default:
            return std::nullopt;
    }
}

}  // namespace

BoardInput::BoardInput(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptTouchEvents(true);
    setActiveFocusOnTab(true);
    setFlag(ItemIsFocusScope);  // The focus rests on the cursor's cell.
}

void BoardInput::setRun(Run* run) {
    if (run_ != run) {
        run_ = run;
        emit runChanged();
    }
}

void BoardInput::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    ++pressed_;
    send(PointerDown{mouse_pointer, on_board(event->position()), button_of(*event)});
}

void BoardInput::mouseMoveEvent(QMouseEvent* event) {
    send(PointerMove{mouse_pointer, on_board(event->position())});
}

void BoardInput::mouseReleaseEvent(QMouseEvent* event) {
    pressed_ = std::max(0, pressed_ - 1);
    send(PointerUp{mouse_pointer, on_board(event->position()), button_of(*event)});
}

void BoardInput::mouseUngrabEvent() {
    let_go();
}

void BoardInput::touchEvent(QTouchEvent* event) {
    if (event->type() == QEvent::TouchCancel) {
        let_go();
        return;
    }
    for (const QEventPoint& point : event->points()) {
        const Point at = on_board(point.position());
        if (point.state() == QEventPoint::Pressed) {
            ++pressed_;
            send(PointerDown{point.id(), at});
        } else if (point.state() == QEventPoint::Released) {
            pressed_ = std::max(0, pressed_ - 1);
            send(PointerUp{point.id(), at});
        } else {
            send(PointerMove{point.id(), at});
        }
    }
}

void BoardInput::touchUngrabEvent() {
    let_go();
}

void BoardInput::keyPressEvent(QKeyEvent* event) {
    const auto key = key_of(event->key());
    // With nothing to cancel, Escape belongs to the page.
    if (!key || !run_ || (key == Key::Escape && !run_->session().view().busy())) {
        event->ignore();
        return;
    }
    send(KeyPress{*key, event->modifiers().testFlag(Qt::ShiftModifier)});
}

Point BoardInput::on_board(QPointF position) const {
    const QPointF cells = position * board_size / width();
    return {static_cast<float>(cells.x()), static_cast<float>(cells.y())};
}

void BoardInput::send(const Input& input) {
    if (run_) {
        run_->handle(input);
    }
}

void BoardInput::let_go() {
    if (std::exchange(pressed_, 0) > 0) {
        send(Cancel{});
    }
}

}  // namespace parlor::wordmonger
