#pragma once

#include <QQuickItem>

#include "host/input_views.hpp"

namespace parlor::qt {

/// Passes the mouse, fingers and keys on a square board to the application, in the board's cells.
/// It is a focus scope, so that the focus can rest on the cursor's cell.
class BoardInput : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// Names the board in its screen's controls.
    Q_PROPERTY(QString key MEMBER key_ NOTIFY boardChanged)
    /// Along each side.
    Q_PROPERTY(int cells MEMBER cells_ NOTIFY boardChanged)
    /// In pixels, for drawing what is being dragged.
    Q_PROPERTY(QPointF pointer MEMBER pointer_ NOTIFY pointerChanged)

public:
    explicit BoardInput(QQuickItem* parent = nullptr);

signals:
    void boardChanged();
    void pointerChanged();

private:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override { let_go(); }
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override { let_go(); }
    void keyPressEvent(QKeyEvent* event) override;

    void send(input::PointerPhase phase, int pointer, QPointF position, bool secondary = false);
    void let_go();

    QString key_;
    int cells_ = 1;
    QPointF pointer_;
    /// How many buttons and fingers are down.
    int pressed_ = 0;
};

}  // namespace parlor::qt
