#pragma once

#include "chess/screens/board/move_input.hpp"
#include "chess/screens/practice/practice_views.hpp"
#include "chess/screens/practice/puzzle_round.hpp"
#include "chess/screens/practice/puzzle_search.hpp"

namespace parlor::chess {

/// A round of puzzles made of the player's own mistakes, and a summary when there is none to solve.
class PracticeScreen : public ui::Screen {
public:
    explicit PracticeScreen(ui::Context& context);

    /// Sets the puzzles that are due, and goes on to those of games that were never reviewed.
    void practise_due();
    /// Stores these puzzles, and sets them whether or not they are due.
    void practise(std::vector<coach::Puzzle> puzzles);
    void try_again(coach::Puzzle puzzle) { round_.try_again(std::move(puzzle)); }

    std::string title() const override { return round_.counts() ? tr("practice") : tr("try again"); }
    synth::Piece music() const override { return synth::Piece::InGame; }
    ui::AnyView render(ui::Controls& controls) override;
    void back() override;

private:
    void follow_stage();
    void follow_search();
    void say_summary();
    /// Has the screen drawn again each minute, since puzzles fall due as time passes.
    void keep_time();

    PuzzlePage puzzle_page(ui::Controls& controls);
    ChessBoard board(ui::Controls& controls);
    void add_buttons(PuzzlePage& page, ui::Controls& controls);
    PracticeSummary summary_page(ui::Controls& controls);

    PuzzleCollection collection_{context()};
    PuzzleSearch search_{context(), [this] { follow_search(); }};
    PuzzleRound round_{context(), collection_, [this] { follow_stage(); }};
    MoveInput input_{*this, [this](Move move) { round_.answer(move); }};
    /// The position of the puzzle that the cursor was last placed for.
    std::optional<Key> posed_;
    ui::Timer minute_{context().timers};
};

}  // namespace parlor::chess
