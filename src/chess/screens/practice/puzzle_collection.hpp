#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "chess/saves/practice.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// All the player's puzzles, read from the store once and kept in step with it.
class PuzzleCollection {
public:
    explicit PuzzleCollection(ui::Context& context) : context_(context) {}

    /// Until the first call the collection is empty.
    void reload() { puzzles_ = coach::load_puzzles(context_.store); }

    /// Stores those that are new, and gives them all back with their schedules.
    std::vector<coach::Puzzle> add(std::vector<coach::Puzzle> puzzles);
    /// Returns the puzzle's new schedule.
    coach::Schedule record(const coach::Puzzle& puzzle, bool solved);

    std::vector<coach::Puzzle> due() const { return puzzles_.due(context_.host.now()); }
    int due_count() const;
    int total() const { return static_cast<int>(puzzles_.readable.size()); }
    int mastered() const { return puzzles_.mastered(); }
    int unreadable() const { return puzzles_.unreadable; }
    /// Nothing if all are mastered.
    std::optional<Timestamp> next_due() const { return puzzles_.next_due(); }

private:
    coach::Puzzle* stored_copy(const coach::Puzzle& puzzle);

    ui::Context& context_;
    coach::Puzzles puzzles_;
};

}  // namespace parlor::chess
