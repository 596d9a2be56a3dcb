#pragma once

#include <optional>
#include <vector>

#include "chess/screens/chess_module.hpp"
#include "chess/screens/library/game_stepper.hpp"
#include "chess/screens/review/line_player.hpp"
#include "chess/screens/review/reviewed_game.hpp"

namespace parlor::chess {

/// A review move by move, on a board. It can be stepped through while the game is being analysed.
class ReviewMovesScreen : public ui::Screen {
public:
    /// `reviewed` belongs to a screen under this one.
    ReviewMovesScreen(ChessModule& chess, const ReviewedGame& reviewed);

    void go_to(int ply) { stepper_.go_to(ply); }
    /// Goes round the ends. Against the computer, it visits only the player's.
    void go_to_mistake(bool forward);
    /// Plays the line that explains the move shown, then the better one, and then returns to the game.
    void show_next_line();

    std::string title() const override { return tr("review"); }
    ui::AnyView render(ui::Controls& controls) override;
    void deactivated() override;
    void back() override;

private:
    enum class Showing { Game, Punishment, BestPlay };

    /// The review of the move shown, if there is one yet.
    const coach::MoveReview* shown_move() const;
    std::vector<int> mistakes() const;
    Showing next_showing() const;
    std::vector<Move> line_for(Showing showing) const;
    void return_to_game();
    bool step_in_line(GameStepper::Step step);
    void mark_moves();

    ChessBoard board(bool flipped) const;
    CoachRemark remark() const;
    void add_buttons(GameReview& view, ui::Controls& controls);

    ChessModule& chess_;
    const ReviewedGame& reviewed_;
    GameStepper stepper_;
    bool moves_marked_ = false;
    bool turned_ = false;
    Showing showing_ = Showing::Game;
    std::optional<LinePlayer> line_;
};

}  // namespace parlor::chess
