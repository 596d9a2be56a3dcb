#pragma once

#include <optional>

#include "chess/screens/analysis/analysis_views.hpp"
#include "chess/screens/board/move_input.hpp"
#include "chess/screens/learn/learn_views.hpp"
#include "chess/screens/learn/learning.hpp"
#include "screens/screen.hpp"
#include "screens/timer.hpp"

namespace parlor::chess::learn {

/// Long enough to see a piece land, and to follow the next.
inline constexpr std::chrono::milliseconds reply_pause{600};

/// A board on which the player answers the coach. A wrong move is played out beside the game, and taken back.
class ExerciseScreen : public ui::Screen {
public:
    explicit ExerciseScreen(Learning& learning);

    synth::Piece music() const override { return synth::Piece::InGame; }
    void back() override;

protected:
    /// A legal move, after `ask`.
    virtual void answer(Move move) = 0;
    /// A wrong move has been taken back.
    virtual void resume() { ask(); }
    /// The player tried to put the piece on `from` where it cannot go.
    virtual void refused(MoveRefusal /*refusal*/, Square /*from*/) {}
    /// A square was touched with no piece in hand. True if that is all that the touch is to do.
    virtual bool touched(Square square);

    Learning& learning() const { return learning_; }
    const Game& game() const { return game_; }

    /// Shows the end of `game`, and ends whatever was going on.
    void set_game(Game game);
    void play(Move move, bool by_learner);
    void ask();
    bool is_asking() const { return asking_; }
    /// Calls `next` after `reply_pause`, unless the game is set anew.
    void after_pause(ui::Handler next) { pause_.start(reply_pause, std::move(next)); }
    /// Shows and says it.
    void tell(CoachRemark remark);
    /// With its cue, and a mark on the last move.
    void praise(std::string title, std::string words);

    /// Shows the wrong move with `words`, or with none, asks the engine why it is worse than `right`.
    void reject(Move wrong, Move right, std::string title, std::optional<std::string> words = std::nullopt);
    bool is_rejecting() const { return detour_.has_value(); }
    ui::Control retry_button(ui::Controls& controls);

    /// Frames the piece, and with `arrow` shows the move. Each lasts until the board changes.
    void point_at(Move move, bool arrow);
    /// The next of those two, with its words.
    std::string hint_at(Move move);

    BoardPage page(ui::Controls& controls, BoardLook look, ui::AnyView status,
                   std::vector<ui::Control> buttons);

private:
    void show(const Game& game, MoveGrade grade = MoveGrade::Sound);
    void play_detour(std::vector<Move> line);
    void take_back();

    Learning& learning_;
    Game game_;
    /// The game with a wrong move, and as much of its punishment as has been shown.
    std::optional<Game> detour_;
    TrackedPosition shown_;
    MoveGrade grade_ = MoveGrade::Sound;
    CoachRemark remark_;
    bool asking_ = false;
    std::optional<Move> pointed_at_;
    bool shows_arrow_ = false;
    Square selected_ = Square::A1;
    MoveInput input_;
    ui::Timer pause_{context().timers};
    ui::JobSlot refuting_{context().jobs};
};

}  // namespace parlor::chess::learn
