#include "wordmonger/play/replays/playback.hpp"

#include "wordmonger/lexicon/editions.hpp"

namespace parlor::wordmonger {

bool Playhead::finished(const Session& session) const {
    const State& state = session.state();
    return state.over || (next_ == std::ssize(replay_.commands) && state.run.ticks >= replay_.ticks);
}

std::optional<Command> Playhead::due(const Session& session) const {
    if (next_ == std::ssize(replay_.commands)) {
        return std::nullopt;
    }
    const auto& [tick, command] = replay_.commands[next_];
    return in_lessons() || tick <= session.state().run.ticks ? std::optional(command) : std::nullopt;
}

Happenings Playhead::step(Session& session) {
    if (!in_lessons()) {
        session.leave_tutorial();
    }
    const auto command = due(session);
    next_ += command ? 1 : 0;
    return command ? session.play(*command) : session.advance(1);
}

Result<Session, ReplayError> start_playback(const Replay& replay) {
    const Rules* rules = find_rules(replay.rules_version);
    if (rules == nullptr) {
        return refuse(ReplayError{
            ReplayError::Kind::OtherRules,
            replay.rules_version == 0
                ? "the replay lacks the beginning of its run"
                : fmt::format("the replay was played under rules version {}, which this release lacks",
                              replay.rules_version)});
    }
    const Edition* edition = find_edition(replay.lexicon_edition, replay.language);
    if (edition == nullptr) {
        return refuse(
            ReplayError{ReplayError::Kind::OtherLexicon,
                        fmt::format("the replay was played with lexicon edition {}, which this release lacks",
                                    replay.lexicon_edition)});
    }
    const Lexicon& lexicon = edition->lexicon(replay.for_family);
    if (replay.lexicon_fingerprint != lexicon.fingerprint()) {
        return refuse(ReplayError{
            ReplayError::Kind::OtherLexicon,
            fmt::format("the replay was played with another lexicon ({:016x}; this one is {:016x})",
                        replay.lexicon_fingerprint, lexicon.fingerprint())});
    }
    return Session(replay.first_state(*rules), lexicon);
}

Result<RunSummary, ReplayError> check_replay(const Replay& replay, const std::atomic<bool>& stop) {
    return start_playback(replay).and_then([&](Session session) -> Result<RunSummary, ReplayError> {
        RunSummary summary;
        summary.note(session.state(), {});
        for (Playhead playhead(replay); !playhead.finished(session) && !stop;) {
            const Happenings happenings = playhead.step(session);
            summary.note(session.state(), happenings.events);
        }
        if (summary.score != replay.points || session.state().run.ticks != replay.ticks) {
            return refuse(ReplayError{
                ReplayError::Kind::WrongScore,
                fmt::format("the replay has been altered: it claims {} points in {} ticks, but its moves "
                            "give {} in {}",
                            replay.points, replay.ticks, summary.score, session.state().run.ticks)});
        }
        return summary;
    });
}

}  // namespace parlor::wordmonger
