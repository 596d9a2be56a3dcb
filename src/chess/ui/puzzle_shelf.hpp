#pragma once

#include <functional>
#include <vector>

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include "chess/saves/practice.hpp"

namespace parlor::chess {

/// All the player's puzzles, and how many are due as time passes.
class PuzzleShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Coach")
    Q_PROPERTY(int total READ total NOTIFY changed)
    Q_PROPERTY(int due READ due NOTIFY changed)
    Q_PROPERTY(int mastered READ mastered NOTIFY changed)
    Q_PROPERTY(int unreadable READ unreadable NOTIFY changed)
    Q_PROPERTY(int minutesToNext READ minutesToNext NOTIFY changed)

public:
    PuzzleShelf(storage::Store& store, std::function<Timestamp()> now);

    /// Reads the store. Until the first call the shelf seems empty, so that starting up costs nothing.
    Q_INVOKABLE void refresh();

    /// Keeps those that are new, and gives them all back with their schedules.
    std::vector<coach::Puzzle> add(std::vector<coach::Puzzle> puzzles);
    void mine(const Match& match, const coach::Review& review);
    coach::Schedule record(const coach::Puzzle& puzzle, bool solved);

    std::vector<coach::Puzzle> due_puzzles() const { return puzzles_.due(now_()); }
    /// Rounded up; 0 once the time has come.
    int minutes_until(Timestamp time) const;

    int total() const { return static_cast<int>(puzzles_.readable.size()); }
    int due() const { return static_cast<int>(due_puzzles().size()); }
    int mastered() const { return puzzles_.mastered(); }
    int unreadable() const { return puzzles_.unreadable; }
    /// Until the first puzzle is due, or -1 if none will be.
    int minutesToNext() const;

signals:
    void changed();

private:
    coach::Puzzle* kept_as(const coach::Puzzle& puzzle);

    storage::Store& store_;
    std::function<Timestamp()> now_;
    coach::Puzzles puzzles_;
    QTimer minute_;
};

}  // namespace parlor::chess
