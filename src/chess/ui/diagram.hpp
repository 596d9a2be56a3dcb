#pragma once

#include "chess/ui/board_model.hpp"

namespace parlor::chess {

/// A position to illustrate a rule with. Its marks come from the rules, so that it cannot teach a wrong one.
class Diagram : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString fen READ fen WRITE setFen NOTIFY changed)
    Q_PROPERTY(QString piece MEMBER piece_ NOTIFY changed)
    Q_PROPERTY(parlor::chess::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(int selected READ selected NOTIFY changed)
    Q_PROPERTY(QList<int> destinations READ destinations NOTIFY changed)

public:
    Diagram() { board_.show(game_); }

    const Game& game() const { return game_; }
    QString fen() const;
    /// Warns, and keeps the position that it had, if `fen` cannot be read.
    void setFen(const QString& fen);

    BoardModel* board() { return &board_; }
    /// The square that `piece` names.
    int selected() const { return square(piece_); }
    /// Where the piece on that square may go.
    QList<int> destinations() const;

    /// The number of a square such as "e4", or `no_square`.
    Q_INVOKABLE static int square(const QString& name);

signals:
    void changed();

private:
    Game game_;
    QString piece_;
    BoardModel board_;
};

}  // namespace parlor::chess
