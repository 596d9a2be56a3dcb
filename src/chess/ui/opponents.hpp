#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "chess/play/engine_shelf.hpp"
#include "chess/ui/chess.hpp"

namespace parlor::chess {

/// Whom there is to play against: the levels, the strength that matches the player, and outside engines.
class Opponents : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Table")
    Q_PROPERTY(QList<int> levels READ levels CONSTANT)
    Q_PROPERTY(QStringList engines READ engines NOTIFY enginesChanged)
    Q_PROPERTY(parlor::chess::Chess::Level standIn READ standIn CONSTANT)

public:
    explicit Opponents(storage::Store& store);

    EngineShelf& shelf() { return shelf_; }
    /// As the results stand now.
    Matched matched() const;

    /// Each `Chess::Level`: the fixed ones, weakest first, and then the other two.
    static QList<int> levels();
    QStringList engines() const;
    static Chess::Level standIn() { return static_cast<Chess::Level>(stand_in_level); }

    /// Rounded, since it is only approximate; 0 for an outside engine.
    Q_INVOKABLE int ratingOf(parlor::chess::Chess::Level level) const;
    /// Returns the engine's name, or nothing if the file is not a program.
    Q_INVOKABLE QString addEngine(const QString& path);
    Q_INVOKABLE bool isAdded(const QString& engine) const { return shelf_.is_added(engine.toStdString()); }
    Q_INVOKABLE void forgetEngine(const QString& engine);

signals:
    void enginesChanged();

private:
    const storage::Store& store_;
    EngineShelf shelf_;
};

}  // namespace parlor::chess
