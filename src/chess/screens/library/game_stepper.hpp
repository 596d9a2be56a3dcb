#pragma once

#include <span>
#include <string>

#include "chess/pgn/pgn_game.hpp"
#include "chess/screens/board/move_history.hpp"
#include "chess/screens/board/tracked_position.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// Steps through a game's main line for a screen, and says each move that it comes to.
class GameStepper {
public:
    enum class Step { ToStart, Back, Forward, ToEnd };

    /// `on_step` is called after each step, so that the screen can say more.
    GameStepper(ui::Context& context, PgnGame game, ui::Handler on_step);

    const PgnGame& game() const { return game_; }
    int plies() const { return static_cast<int>(game_.game.moves().size()); }
    /// How many have been played in the position shown.
    int ply() const { return ply_; }
    const TrackedPosition& shown() const { return shown_; }
    /// The position before the move shown, and that move with its number. Not at the start.
    const Position& before() const { return game_.game.positions()[ply_ - 1]; }
    std::string numbered_move() const;

    /// Shows the position after that many plies, or the nearest that there is.
    void go_to(int ply);
    /// Offers each step to `handler` first, which says whether it has taken it.
    void divert(std::function<bool(Step)> handler) { divert_ = std::move(handler); }
    /// Marks the listed moves.
    void grade(std::span<const MoveGrade> grades) { moves_ = NotatedMoves(game_.game, grades); }

    ui::Control button(ui::Controls& controls, Step step);
    /// The list of moves. It also takes Left, Right, Home and End, as a `KeyPress` on "steps".
    MoveHistory history(ui::Controls& controls);

private:
    void take(Step step);

    ui::Context& context_;
    PgnGame game_;
    ui::Handler on_step_;
    std::function<bool(Step)> divert_;
    int ply_ = 0;
    TrackedPosition shown_{game_.game.start()};
    NotatedMoves moves_{game_.game};
};

}  // namespace parlor::chess
