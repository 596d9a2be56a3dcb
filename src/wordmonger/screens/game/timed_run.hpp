#pragma once

#include <functional>
#include <optional>

#include "screens/context.hpp"
#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/play/solver.hpp"

namespace parlor::wordmonger {

/// Gives a `Session` the host's time, and stops that time for a pause, between levels and at the end.
class TimedRun {
public:
    /// Time passes only while playing.
    enum class Phase { Paused, Playing, BetweenLevels, Over };

    /// Any of these may be empty.
    struct Listener {
        /// After each input and each passing of time.
        std::function<void(const Happenings&)> happened;
        /// The state is worth saving: after each command, every few seconds, and when time stops.
        ui::Handler checkpoint;
        ui::Handler phase_changed;
    };

    /// Starts paused. With a playhead it plays itself, straight through the levels, and ignores the player.
    TimedRun(ui::Context& context, Session session, Listener listener,
             std::optional<Playhead> playhead = std::nullopt);

    void play();
    void pause();
    void handle(const Input& input);
    void leave_tutorial();
    /// Gives a command that has no gesture, while the run is being played.
    void give(const Command& command);

    /// Ends the run where it stands, even while it is paused.
    void end_run();

    /// Only a relaxed run answers these two. `find_hint` returns whether there is one.
    bool find_hint();
    /// Plays `word` now that it is among `own_words`.
    void play_own_word(const SubmitWord& word, WordSet own_words);
    /// How many ticks of a watched run pass in the time of one.
    void set_speed(int speed) { speed_ = speed; }

    const Session& session() const { return session_; }
    const State& state() const { return session_.state(); }
    Phase phase() const { return phase_; }
    bool watched() const { return playhead_.has_value(); }
    int speed() const { return speed_; }
    const std::optional<Offer>& hint() const { return hint_; }
    /// The level that ended last.
    const LevelEnded& last_level() const { return last_level_; }

private:
    bool takes_input() const { return phase_ == Phase::Playing && !watched(); }
    bool at_rest() const;
    void pass_time();
    void play_back(Playhead& playhead);
    void take(const Happenings& happenings);
    void enter(Phase phase);
    void checkpoint();
    void schedule_wake();

    const Host& host_;
    Session session_;
    Listener listener_;
    std::optional<Playhead> playhead_;
    int speed_ = 1;
    Phase phase_ = Phase::Paused;
    std::optional<Offer> hint_;
    LevelEnded last_level_;
    int checkpoint_tick_ = 0;

    ui::Timer timer_;
    /// When the session was last given the time that had passed.
    Uptime counted_until_{};
    Uptime wake_time_{};
    /// Zero while time stands still.
    std::chrono::milliseconds wake_interval_{};
};

}  // namespace parlor::wordmonger
