#pragma once

#include <functional>

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "chess/pgn/pgn_game.hpp"

namespace parlor::chess {

/// Hands a game, or the position shown of it, to other programs.
class GameExport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by whatever has a game to give")

public:
    GameExport(std::function<PgnGame()> game, std::function<Position()> position)
        : game_(std::move(game)), position_(std::move(position)) {}

    Q_INVOKABLE void copyPgn() const;
    Q_INVOKABLE void copyFen() const;
    /// Returns what went wrong, or nothing.
    Q_INVOKABLE QString savePgn(const QString& path) const;
    Q_INVOKABLE QString suggestedName() const;

private:
    std::function<PgnGame()> game_;
    std::function<Position()> position_;
};

}  // namespace parlor::chess
