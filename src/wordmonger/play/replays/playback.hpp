#pragma once

#include <atomic>

#include "wordmonger/play/replays/replay_error.hpp"
#include "wordmonger/play/run_summary.hpp"
#include "wordmonger/play/session.hpp"

namespace parlor::wordmonger {

/// Takes a session through a replay. The session must be the one that `start_playback` gave.
class Playhead {
public:
    explicit Playhead(Replay replay) : replay_(std::move(replay)) {}

    const Replay& replay() const { return replay_; }
    bool finished(const Session& session) const;

    /// The command that `step` will give, or nothing if it will let a tick pass.
    std::optional<Command> due(const Session& session) const;

    /// Gives the command that is due, or else lets one tick pass.
    Happenings step(Session& session);

private:
    bool in_lessons() const { return next_ < replay_.lesson_commands.value_or(0); }

    Replay replay_;
    int next_ = 0;
};

/// The run as it began, under the rules and with the lexicon that the replay names. A browser must
/// have that edition at hand.
Result<Session, ReplayError> start_playback(const Replay& replay);

/// Plays the whole replay, and fails unless that gives the score that it claims. Once `stop` is set, its
/// answer means nothing.
Result<RunSummary, ReplayError> check_replay(const Replay& replay, const std::atomic<bool>& stop = {});

}  // namespace parlor::wordmonger
