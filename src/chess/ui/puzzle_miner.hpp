#pragma once

#include <cstdint>
#include <vector>

#include "chess/ui/background_work.hpp"
#include "chess/ui/puzzle_shelf.hpp"

namespace parlor::chess {

/// Reviews, one after another, the finished games against the computer that have not yet given their puzzles.
class PuzzleMiner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Coach")
    Q_PROPERTY(int gamesLeft READ gamesLeft NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    PuzzleMiner(storage::Store& store, PuzzleShelf& shelf, const coach::Effort& effort)
        : store_(store), shelf_(shelf), effort_(effort) {}

    void start();
    /// The games that are done stay done.
    void cancel();

    int gamesLeft() const { return static_cast<int>(ids_.size() - done_); }
    /// From 0 to 1, over all the games since the start.
    double progress() const;

signals:
    void changed();
    /// A game's puzzles are on the shelf.
    void mined();

private:
    void take_next();
    void review(const Match& match);

    storage::Store& store_;
    PuzzleShelf& shelf_;
    const coach::Effort& effort_;
    std::vector<std::uint64_t> ids_;
    std::size_t done_ = 0;
    double share_of_game_ = 0;
    BackgroundWork work_;
};

}  // namespace parlor::chess
