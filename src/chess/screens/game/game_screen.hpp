#pragma once

#include "chess/screens/board/move_history.hpp"
#include "chess/screens/board/move_input.hpp"
#include "chess/screens/game/game_dialogs.hpp"
#include "chess/screens/game/game_views.hpp"
#include "chess/screens/game/match_controller.hpp"
#include "chess/study/notes.hpp"

namespace parlor::chess {

/// A match being played. It goes on only while nothing covers this screen.
class GameScreen : public ui::Screen {
public:
    /// How long the last move has to land, and its capture to reach the jail, before the result covers them.
    static constexpr std::chrono::milliseconds result_delay{1040};

    /// Enough to see the computer's move begin, before the premove answers it.
    static constexpr std::chrono::milliseconds premove_delay{60};

    GameScreen(ChessModule& chess, Match match);

    std::string title() const override { return tr("chess"); }
    ui::AnyView render(ui::Controls& controls) override;
    synth::Piece music() const override;
    std::string bookmark() const override {
        return match().terms().mode == Mode::TwoPlayer ? "chess/two" : "chess/single";
    }

    void activated() override;
    void deactivated() override;
    void interrupted() override { controller_.set_focused(false); }
    void refocused() override { controller_.set_focused(true); }
    void back() override;

private:
    const Match& match() const { return controller_.match(); }
    Color side_at_foot() const {
        return flipped_ ? opposite(match().terms().player) : match().terms().player;
    }

    BoardLook board_look() const;
    std::vector<ui::Control> action_buttons(ui::Controls& controls);

    /// Opens the result in its place if the match is over.
    void open_while_playing(void (GameDialogs::*opener)());
    void start(Match next);
    void follow_match();
    void offer_move();
    int plies() const { return static_cast<int>(match().game().moves().size()); }
    void look_at(int ply);
    void step(input::KeyName key);
    /// True if the touch only brought the present back.
    bool clear_board();
    void plan(Premove premove);
    void play_premove();
    void show_result_soon(Ending ending);
    void explain_castling(Square selected);

    MatchController controller_;
    MoveInput input_;
    GameDialogs dialogs_;
    ui::Timer result_timer_;
    ui::Timer premove_timer_{context().timers};
    /// The player has turned the board round.
    bool flipped_ = false;
    bool castling_explained_ = false;
    /// While an earlier position is looked at, how many plies it has.
    std::optional<int> past_;
    std::optional<Premove> premove_;
    /// Drawn with the right button. They go at the next touch or move.
    std::vector<study::Mark> marks_;

    // These follow the match, and are too slow to make on each render.
    TrackedPosition shown_;
    NotatedMoves moves_;
    OpeningName opening_;
};

}  // namespace parlor::chess
