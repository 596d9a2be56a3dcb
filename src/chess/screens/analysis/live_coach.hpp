#pragma once

#include "chess/coach/review.hpp"
#include "chess/screens/analysis/analysis_jobs.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/review/review_views.hpp"
#include "screens/jobs.hpp"
#include "screens/timer.hpp"

namespace parlor::chess::study {

/// Judges a move that no review has, as a review would, and finds what the other side threatens.
class LiveCoach {
public:
    /// So that stepping through a game starts no search for each move.
    static constexpr std::chrono::milliseconds pause{300};

    explicit LiveCoach(ui::Context& context) : context_(context) {}

    /// Forgets what it said of another position.
    void follow(const Game& game);
    /// Each does nothing if it has the answer, or is looking for it.
    void judge_last_move();
    void find_threat();
    void drop_threat();
    void stop();

    bool shows_threat() const { return wants_threat_; }
    /// Of the last move, and of up to one before it. Null until it is ready.
    const coach::Review* review() const { return review_ ? &*review_ : nullptr; }
    /// The game of that review.
    const Game& ending() const { return ending_; }

    /// The review must be ready.
    CoachRemark verdict() const;
    CoachRemark threat() const;
    void add_threat_arrow(BoardLook& look) const;

private:
    void report(const std::string& cause);

    ui::Context& context_;
    Game game_;
    Game ending_;
    ui::Timer waiting_{context_.timers};
    ui::JobSlot judging_{context_.jobs};
    ui::JobSlot threatening_{context_.jobs};
    std::optional<coach::Review> review_;
    bool wants_threat_ = false;
    std::optional<Threat> threat_;
};

}  // namespace parlor::chess::study
