#pragma once

#include <array>
#include <string>
#include <vector>

#include "chess/coach/practice/puzzle.hpp"
#include "chess/screens/chess_module.hpp"

namespace parlor::chess {

/// Asks which side of a reviewed game the player had, so that only their mistakes become puzzles.
class WhoseSideDialog : public ui::Screen {
public:
    struct Side {
        /// May be empty.
        std::string name;
        std::vector<coach::Puzzle> puzzles;
    };
    /// By `index(Color)`.
    using Sides = std::array<Side, colors.size()>;

    WhoseSideDialog(ChessModule& chess, Sides sides);

    ui::AnyView render(ui::Controls& controls) override;

private:
    const Side& chosen() const { return sides_[index(chosen_)]; }
    std::string outcome() const;
    ui::Control option(ui::Controls& controls, Color side, bool metal);
    void go_ahead();

    ChessModule& chess_;
    Sides sides_;
    Color chosen_;
};

}  // namespace parlor::chess
