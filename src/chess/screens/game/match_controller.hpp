#pragma once

#include <optional>

#include "chess/screens/game/computer_player.hpp"
#include "chess/screens/game/hint_search.hpp"
#include "chess/screens/game/play_timer.hpp"

namespace parlor::chess {

/// Runs a match. Every change goes through here, and is saved, sounded and spoken; then the clocks and the
/// computer do what the new state asks of them.
class MatchController {
public:
    /// `on_change` is called after the position, the terms or the outcome has changed.
    MatchController(ui::Context& context, ui::Handler on_change);
    MatchController(const MatchController&) = delete;
    MatchController& operator=(const MatchController&) = delete;

    const Match& match() const { return match_; }
    bool computer_is_thinking() const { return computer_.thinking(); }
    std::optional<ShownHint> hint() const { return hint_.shown(match_.position()); }
    bool hint_is_awaited() const { return hint_.is_awaited(); }

    /// Takes up a new or a resumed match, in place of the last.
    void start(Match match);
    /// The clocks run, and the computer thinks, only while the player is at the board.
    void set_at_board(bool at_board);
    /// The clocks also stop while the window lacks the focus.
    void set_focused(bool focused);
    /// Adds the time since the clocks last ticked, which may end the match.
    void update_clocks() { timer_.catch_up(); }

    void play(Move move);
    void undo(int plies);
    void ask_for_hint();
    void offer_draw();
    void resign();
    void change_opponent(const Opponent& opponent);

private:
    void take_hint();
    void take_resignation();
    void take_draw_answer(bool accepted);
    void drop_draw_offer(const std::string& cause);
    void replace_failed_engine(EngineFailure failure);
    void add_time(std::chrono::milliseconds time);
    void complain(const std::string& notice);

    /// Records the ending, if the change was one, and then follows the change.
    void commit_change();
    void follow_change();
    void save_if_playing();
    void record_ending(const Outcome& outcome);
    void run_timer();
    void direct_computer();

    ui::Context& context_;
    ui::Handler on_change_;
    Match match_;
    bool at_board_ = false;
    bool focused_ = true;
    /// The computer has yet to answer.
    bool draw_offered_ = false;
    ComputerPlayer computer_;
    HintSearch hint_;
    PlayTimer timer_;
};

}  // namespace parlor::chess
