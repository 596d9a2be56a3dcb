#pragma once

#include <QVariant>

#include "chess/ui/board_model.hpp"

namespace parlor::chess {

/// A `BoardModel` that a list's row makes for itself, so that only the rows in view have one.
class GamePreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant game READ game WRITE setGame NOTIFY gameChanged)
    Q_PROPERTY(parlor::chess::BoardModel* board READ board CONSTANT)

public:
    /// Holds a `Game`, which QML only passes along.
    QVariant game() const { return game_; }
    BoardModel* board() { return &board_; }

    void setGame(const QVariant& game) {
        game_ = game;
        board_.show(game.value<Game>());
        emit gameChanged();
    }

signals:
    void gameChanged();

private:
    QVariant game_;
    BoardModel board_;
};

}  // namespace parlor::chess
