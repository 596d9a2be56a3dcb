#pragma once

#include <functional>

#include "chess/play/computer_turn.hpp"
#include "chess/screens/game/engine_jobs.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// The computer's part in a match, whichever opponent it is. It thinks about one thing at a time, in the
/// background, and holds back an answer that would come too soon to follow.
class ComputerPlayer {
public:
    /// After a search has failed.
    static constexpr std::chrono::seconds retry_delay{3};

    struct Listener {
        std::function<void(Move)> on_move;
        ui::Handler on_resignation;
        std::function<void(bool accepted)> on_draw_answer;
        /// The offer could not be weighed. It gets the cause, in English.
        ui::TextHandler on_draw_failure;
        /// The outside engine cannot go on.
        std::function<void(EngineFailure)> on_engine_failure;
    };

    ComputerPlayer(ui::Context& context, Listener listener)
        : context_(context), listener_(std::move(listener)) {}

    /// `match` must stay as it is until the answer comes, or `cancel` is called.
    void find_move(const Match& match);
    void weigh_draw(const Match& match);
    /// After this no answer comes.
    void cancel();
    /// Cancels, and ends an outside engine.
    void leave();

    bool thinking() const { return job_.running() || pause_.running(); }

private:
    void begin(const Match& match);
    void search(const Match& match, bool first_try);
    void ask_engine(const Match& match, const OutsideEngine& engine);
    /// No sooner than `pause` after it began to think, unless its clock is short.
    void answer(ui::Handler deliver, std::chrono::milliseconds pause = least_reply_time);

    ui::Context& context_;
    Listener listener_;
    ui::JobSlot job_{context_.jobs};
    ui::Timer pause_{context_.timers};
    Uptime began_{};
    std::optional<std::chrono::milliseconds> move_budget_;
    bool engine_started_ = false;
};

}  // namespace parlor::chess
