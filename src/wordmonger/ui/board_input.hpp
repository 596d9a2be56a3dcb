#pragma once

#include <QPointer>
#include <QQuickItem>

#include "wordmonger/ui/run.hpp"

namespace parlor::wordmonger {

/// Covers the board, and hands every mouse, touch and key event to the run in board coordinates.
class BoardInput : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(parlor::wordmonger::Run* run READ run WRITE setRun NOTIFY runChanged)

public:
    explicit BoardInput(QQuickItem* parent = nullptr);

    Run* run() const { return run_; }
    void setRun(Run* run);

signals:
    void runChanged();

private:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override;
    void keyPressEvent(QKeyEvent* event) override;

    Point on_board(QPointF position) const;
    void send(const Input& input);
    void let_go();

    QPointer<Run> run_;
    /// Pointers that are down. Losing the grab cancels a gesture only while there is one.
    int pressed_ = 0;
};

}  // namespace parlor::wordmonger
