#pragma once

#include <QList>
#include <QPointF>

#include "chess/play/board_gestures.hpp"
#include "chess/ui/chess.hpp"

namespace parlor::chess {

/// Carries a board's pointer and keys to `BoardGestures`, and what they come to back out.
/// A point is a `BoardPoint`: x along the files, y along the ranks.
class BoardInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by whatever takes moves")
    Q_PROPERTY(int selected READ selected NOTIFY changed)
    Q_PROPERTY(QList<int> destinations READ destinations NOTIFY changed)
    Q_PROPERTY(bool dragging READ dragging NOTIFY changed)
    Q_PROPERTY(int cursor READ cursor NOTIFY changed)

public:
    /// The position to take a move in, or nothing while no move is wanted.
    void offer(const std::optional<Position>& position);
    void placeCursor(Square square);

    int selected() const { return square_number(gestures_.selected()); }
    QList<int> destinations() const;
    bool dragging() const { return gestures_.dragging(); }
    int cursor() const { return index(gestures_.cursor()); }

    Q_INVOKABLE void press(QPointF point) { report(gestures_.press({point.x(), point.y()})); }
    Q_INVOKABLE void move(QPointF point);
    Q_INVOKABLE void release(QPointF point) { report(gestures_.release({point.x(), point.y()})); }
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void moveCursor(int files, int ranks);
    Q_INVOKABLE void activate(int square);

signals:
    void changed();
    void pieceSelected();
    void moveChosen(parlor::chess::Move move);
    void refused(bool forCheck);

private:
    void report(const Gesture& gesture);

    BoardGestures gestures_;
};

}  // namespace parlor::chess
