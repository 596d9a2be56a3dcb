#include "wordmonger/screens/game/timed_run.hpp"

#include <algorithm>
#include <utility>

#include "wordmonger/play/hint.hpp"
#include "wordmonger/screens/game/countdowns.hpp"

namespace parlor::wordmonger {
namespace {

constexpr int checkpoint_interval_ticks = 3 * ticks_per_second;
/// While nothing on the board moves, ticks are run in batches, since waking costs more than a tick does.
constexpr int ticks_per_wake_at_rest = 10;
static_assert(ticks_per_wake_at_rest < most_catch_up_ticks);

}  // namespace

TimedRun::TimedRun(ui::Context& context, Session session, Listener listener, std::optional<Playhead> playhead)
    : host_(context.host),
      session_(std::move(session)),
      listener_(std::move(listener)),
      playhead_(std::move(playhead)),
      timer_(context.timers) {}

void TimedRun::play() {
    if (phase_ == Phase::Paused || phase_ == Phase::BetweenLevels) {
        enter(Phase::Playing);
    }
}

void TimedRun::pause() {
    // This first makes up the waiting ticks, which may end the level or the run.
    handle(Cancel{});
    if (phase_ == Phase::Playing) {
        enter(Phase::Paused);
    }
}

void TimedRun::handle(const Input& input) {
    if (takes_input() && at_rest()) {
        pass_time();
    }
    if (takes_input()) {
        take(session_.handle(input));
    }
}

void TimedRun::leave_tutorial() {
    session_.leave_tutorial();
    checkpoint();
    schedule_wake();
}

bool TimedRun::find_hint() {
    if (takes_input() && state().is_relaxed()) {
        hint_ = best_hint(state(), session_.lexicon());
    }
    return hint_.has_value();
}

void TimedRun::end_run() {
    if (phase_ != Phase::Over && !watched()) {
        session_.leave_tutorial();
        take(session_.play(EndRun{}));
    }
}

void TimedRun::give(const Command& command) {
    if (takes_input()) {
        take(session_.play(command));
    }
}

void TimedRun::play_own_word(const SubmitWord& word, WordSet own_words) {
    session_.set_own_words(std::move(own_words));
    if (state().is_relaxed()) {
        give(word);
    }
}

bool TimedRun::at_rest() const {
    return !watched() && !session_.view().busy() && !state().bird && !most_burnt_bomb(state().board) &&
           !state().rush_ticks_left;
}

void TimedRun::pass_time() {
    if (playhead_) {
        play_back(*playhead_);
        return;
    }
    const Uptime now = host_.uptime();
    take(session_.advance_by(now - std::exchange(counted_until_, now)));
}

/// A stall only makes a replay late, so no time is made up.
void TimedRun::play_back(Playhead& playhead) {
    const int until = state().run.ticks + speed_;
    while (!playhead.finished(session_) && state().run.ticks < until) {
        if (const Happenings happenings = playhead.step(session_); !happenings.events.empty()) {
            take(happenings);
        }
    }
    if (phase_ == Phase::Playing && playhead.finished(session_)) {
        enter(Phase::Over);
    }
    schedule_wake();
}

void TimedRun::take(const Happenings& happenings) {
    for (const TimedCommand& given : happenings.commands) {
        hint_ = hint_ ? hint_after(*hint_, given.command) : std::nullopt;
    }
    bool level_ended = false;
    for (const Event& event : happenings.events) {
        if (const auto* ended = std::get_if<LevelEnded>(&event)) {
            last_level_ = *ended;
            hint_.reset();
            level_ended = true;
        }
    }
    if (listener_.happened) {
        listener_.happened(happenings);
    }
    if (state().over) {
        enter(Phase::Over);
    } else if (level_ended && !watched()) {
        enter(Phase::BetweenLevels);
    } else if (!happenings.commands.empty() ||
               state().run.ticks >= checkpoint_tick_ + checkpoint_interval_ticks) {
        checkpoint();
    }
    schedule_wake();
}

void TimedRun::enter(Phase phase) {
    phase_ = phase;
    counted_until_ = host_.uptime();
    schedule_wake();
    checkpoint();
    if (listener_.phase_changed) {
        listener_.phase_changed();
    }
}

void TimedRun::checkpoint() {
    checkpoint_tick_ = state().run.ticks;
    if (listener_.checkpoint) {
        listener_.checkpoint();
    }
}

void TimedRun::schedule_wake() {
    if (phase_ != Phase::Playing) {
        timer_.stop();
        wake_interval_ = {};
        return;
    }
    const auto interval = tick_time * (at_rest() ? ticks_per_wake_at_rest : 1);
    const bool same_pace = interval == std::exchange(wake_interval_, interval);
    if (same_pace && timer_.running()) {
        return;
    }
    // Counted from when the last wake was due, so that late wakes do not slow a replay down.
    const Uptime now = host_.uptime();
    wake_time_ = (same_pace && wake_time_ + interval > now ? wake_time_ : now) + interval;
    timer_.start(wake_time_ - now, [this] { pass_time(); });
}

}  // namespace parlor::wordmonger
