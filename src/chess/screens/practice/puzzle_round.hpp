#pragma once

#include <optional>
#include <vector>

#include "chess/screens/board/tracked_position.hpp"
#include "chess/screens/practice/puzzle_collection.hpp"

namespace parlor::chess {

/// Puzzles set one after another. Each is recorded once: as solved at the first try with no help, or as
/// missed.
class PuzzleRound {
public:
    enum class Stage { Over, Asking, Hinting, Judging, Missed, Solved, Revealed };

    /// `on_stage` is called on entering a stage, also when one puzzle follows another at the same stage.
    PuzzleRound(ui::Context& context, PuzzleCollection& collection, ui::Handler on_stage)
        : context_(context), collection_(collection), on_stage_(std::move(on_stage)) {}

    void start(std::vector<coach::Puzzle> puzzles);
    /// Sets one puzzle, and records nothing.
    void try_again(coach::Puzzle puzzle);
    /// Adds those that it does not have yet. A round that was over goes on with them.
    void extend(const std::vector<coach::Puzzle>& puzzles);

    /// Takes a legal move, while it `is_asking`.
    void answer(Move move);
    void hint();
    /// Does nothing unless the last answer was missed.
    void retry();
    void reveal();
    /// A puzzle that has not been tried stays as due as it was.
    void next();

    /// Whether answers count towards mastery.
    bool counts() const { return counts_; }
    Stage stage() const { return stage_; }
    bool is_asking() const { return stage_ == Stage::Asking || stage_ == Stage::Hinting; }
    /// Whether the board shows a right answer.
    bool is_settled() const { return stage_ == Stage::Solved || stage_ == Stage::Revealed; }

    /// The puzzle's place in the round, from 1.
    int number() const { return static_cast<int>(place_) + 1; }
    int count() const { return static_cast<int>(puzzles_.size()); }
    int solved() const { return solved_; }
    int tried() const { return tried_; }

    // Not once the round is over.
    const coach::Puzzle& puzzle() const { return puzzles_[place_]; }
    const TrackedPosition& shown() const { return shown_; }
    bool is_recorded() const { return recorded_; }
    /// The move on the board, unless it `is_asking`.
    Move attempt() const { return *shown_.last_move; }
    /// For a missed answer, if that gives nothing away.
    const std::optional<coach::Explanation>& refutation() const { return refutation_; }

private:
    void pose();
    /// Shows the move, and returns the game that it makes.
    Game play(Move move);
    void record(bool solved);
    void enter(Stage stage);

    ui::Context& context_;
    PuzzleCollection& collection_;
    ui::Handler on_stage_;
    std::vector<coach::Puzzle> puzzles_;
    std::size_t place_ = 0;
    int solved_ = 0;
    int tried_ = 0;
    Stage stage_ = Stage::Over;
    bool counts_ = true;
    bool recorded_ = false;
    TrackedPosition shown_;
    std::optional<coach::Explanation> refutation_;
    ui::JobSlot judging_{context_.jobs};
};

}  // namespace parlor::chess
