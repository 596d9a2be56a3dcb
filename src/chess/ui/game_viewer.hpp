#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "chess/ui/board_model.hpp"
#include "chess/ui/game_export.hpp"
#include "chess/ui/move_list_model.hpp"

namespace parlor::chess {

/// Steps through a game's main line.
class GameViewer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by whatever has a game to step through")
    Q_PROPERTY(parlor::chess::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(QObject* moves READ moves CONSTANT)
    Q_PROPERTY(parlor::chess::GameExport* sharing READ sharing CONSTANT)
    Q_PROPERTY(QString white READ white NOTIFY gameChanged)
    Q_PROPERTY(QString black READ black NOTIFY gameChanged)
    Q_PROPERTY(QString occasion READ occasion NOTIFY gameChanged)
    Q_PROPERTY(QString result READ result NOTIFY gameChanged)
    Q_PROPERTY(int plies READ plies NOTIFY gameChanged)
    Q_PROPERTY(int ply READ ply NOTIFY plyChanged)
    Q_PROPERTY(QString lastMove READ lastMove NOTIFY plyChanged)
    Q_PROPERTY(QString comment READ comment NOTIFY plyChanged)
    Q_PROPERTY(int turn READ turn NOTIFY plyChanged)
    Q_PROPERTY(bool playable READ playable NOTIFY plyChanged)

public:
    GameViewer();

    /// Shows the start of `game`.
    void show(PgnGame game);
    /// Shows the position after that many plies, or the nearest that there is.
    Q_INVOKABLE void goTo(int ply);

    const PgnGame& game() const { return game_; }
    const Position& position() const { return shown_.position(); }

    BoardModel* board() { return &board_; }
    QObject* moves() { return &moves_; }
    GameExport* sharing() { return &sharing_; }
    QString white() const;
    QString black() const;
    QString occasion() const;
    QString result() const { return QString::fromStdString(game_.result); }
    int plies() const { return static_cast<int>(game_.game.moves().size()); }
    int ply() const { return static_cast<int>(shown_.moves().size()); }
    /// Such as "12… Nf6"; empty at the start.
    QString lastMove() const;
    QString comment() const;
    int turn() const { return side_of(position().side_to_move()); }
    /// Whether a game could go on from the position shown.
    bool playable() const { return Game(position()).status() == Status::Ongoing; }

signals:
    void gameChanged();
    void plyChanged();

private:
    PgnGame game_;
    Game shown_;
    BoardModel board_;
    MoveListModel moves_;
    GameExport sharing_;
};

}  // namespace parlor::chess
