#pragma once

#include <array>
#include <optional>
#include <vector>

#include "chess/coach/puzzle.hpp"
#include "chess/play/match.hpp"
#include "chess/screens/chess_module.hpp"
#include "chess/screens/library/game_stepper.hpp"
#include "chess/screens/library/pgn_heading.hpp"
#include "chess/screens/review/review_views.hpp"

namespace parlor::chess {

/// The coach's review of a game, which can be stepped through while it is being analysed. Leaving before the
/// end keeps nothing.
class ReviewScreen : public ui::Screen {
public:
    /// `match` is the same game, if it was played here.
    ReviewScreen(ChessModule& chess, PgnGame game, std::optional<Match> match = std::nullopt);

    std::string title() const override { return tr("review"); }
    ui::AnyView render(ui::Controls& controls) override;
    void activated() override;

private:
    const Game& game() const { return stepper_.game().game; }
    /// The human's side, which is known only against the computer.
    std::optional<Color> player() const;
    /// The review of the move shown, if there is one yet.
    const coach::MoveReview* shown_move() const;

    void analyse();
    void finish(coach::Review review);
    void say_verdict();
    /// Goes round the ends.
    void go_to_mistake(bool forward);
    void practise();

    ChessBoard board(bool flipped) const;
    std::string players() const;
    EvaluationGraph graph(ui::Controls& controls);
    CoachRemark remark() const;
    void add_score(GameReview& view) const;
    void add_buttons(GameReview& view, ui::Controls& controls);
    void add_action(GameReview& view, ui::Controls& controls);

    ChessModule& chess_;
    std::optional<Match> match_;
    PgnHeading heading_;
    GameStepper stepper_;
    bool turned_ = false;

    ui::JobSlot analysis_{context().jobs};
    double done_ = 0;
    std::optional<std::string> failure_;

    std::optional<coach::Review> review_;
    /// The plies that the buttons go to, in order. Against the computer, only the player's.
    std::vector<int> mistakes_;
    /// By `index(Color)`.
    std::array<std::vector<coach::Puzzle>, colors.size()> puzzles_;
};

}  // namespace parlor::chess
