#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/coach/review.hpp"
#include "chess/pgn/pgn_game.hpp"
#include "chess/play/match.hpp"
#include "chess/screens/chess_module.hpp"
#include "chess/screens/files/pgn_heading.hpp"
#include "chess/screens/library/kept_game.hpp"
#include "chess/screens/review/review_views.hpp"
#include "screens/context.hpp"
#include "screens/controls.hpp"

namespace parlor::chess {

/// A game and its review, which is loaded or made. Destroying it before the end keeps nothing.
class ReviewedGame {
public:
    /// `on_ready` is called once there is a review.
    ReviewedGame(ChessModule& chess, library::KeptGame game, ui::Handler on_ready);

    /// Loads the review, or starts the analysis. Does nothing if it has one, or is making one.
    void start();

    const PgnGame& pgn() const { return kept_.pgn; }
    const Game& game() const { return kept_.pgn.game; }
    const PgnHeading& heading() const { return heading_; }
    bool was_played_here() const { return kept_.folder == library::played_folder; }
    /// Against the computer, or where the game has one of the player's names.
    std::optional<Color> own_side() const { return kept_.own_side; }
    /// The same, only against the computer.
    std::optional<Color> player() const;
    /// The side at the foot of the board.
    Color viewpoint() const { return own_side().value_or(Color::White); }
    /// With the result.
    std::string players() const;

    /// Null until it is ready.
    const coach::Review* review() const { return review_ ? &*review_ : nullptr; }
    const std::optional<std::string>& failure() const { return failure_; }
    /// For each position, or none. They are provisional until there is a review.
    const std::vector<coach::Evaluation>& evaluations() const { return headway_.evaluations; }
    MoveGrade grade(int move) const;
    /// There must be a review.
    CoachRemark remark(int move) const;

    /// Likewise.
    CoachRemark brief() const;
    /// `on_choose` gets the number of plies to show.
    EvaluationGraph graph(ui::Controls& controls, int shown_ply, ui::Controls::NumberHandler on_choose) const;
    /// What the coach says while there is no review.
    CoachRemark excuse() const;

private:
    void finish(coach::Review review);

    ui::Context& context_;
    library::GameLibrary& library_;
    library::KeptGame kept_;
    PgnHeading heading_;
    ui::Handler on_ready_;
    ui::JobSlot analysis_{context_.jobs};
    coach::Headway headway_;
    std::optional<std::string> failure_;
    std::optional<coach::Review> review_;
    /// By colour: those at which the moves are judged.
    std::array<int, colors.size()> ratings_{};
};

/// From 0 to 1.
inline double white_share(const coach::Evaluation& evaluation) {
    return coach::win_percent(evaluation.centipawns) / 100;
}

}  // namespace parlor::chess
