#include "wordmonger/play/replay.hpp"

#include <array>
#include <istream>

namespace parlor::wordmonger {

bool Playhead::finished(const Session& session) const {
    const State& state = session.state();
    return state.over || (next_ == std::ssize(journal_.commands) && state.run.ticks >= journal_.ticks);
}

std::optional<Command> Playhead::due(const Session& session) const {
    if (next_ == std::ssize(journal_.commands)) {
        return std::nullopt;
    }
    const auto& [tick, command] = journal_.commands[next_];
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

Result<Journal, ReplayError> read_replay(std::istream& in) {
    std::string text;
    std::array<char, 65536> block{};
    while (in.read(block.data(), block.size()).gcount() > 0) {
        text.append(block.data(), static_cast<std::size_t>(in.gcount()));
        if (text.size() > largest_replay_bytes) {
            return refuse(
                ReplayError{ReplayError::Kind::TooLarge, "the replay is larger than the limit of 16 MiB"});
        }
    }
    return decode_journal(text).map_error(
        [](Error error) { return ReplayError{ReplayError::Kind::Unreadable, std::move(error.message)}; });
}

Result<void, ReplayError> check_origin(const Journal& journal, const Lexicon& lexicon) {
    if (journal.rules != rules_version) {
        return refuse(ReplayError{
            ReplayError::Kind::OtherRules,
            fmt::format("the replay was played under rules version {}, and this release has version {}",
                        journal.rules, rules_version)});
    }
    if (journal.lexicon != lexicon.fingerprint()) {
        return refuse(ReplayError{
            ReplayError::Kind::OtherLexicon,
            fmt::format("the replay was played with another lexicon ({:016x}; this one is {:016x})",
                        journal.lexicon, lexicon.fingerprint())});
    }
    return {};
}

Result<RunSummary, ReplayError> check_replay(const Journal& journal, const Lexicon& lexicon,
                                             const std::stop_token& stop) {
    return check_origin(journal, lexicon).and_then([&]() -> Result<RunSummary, ReplayError> {
        Session session(journal.first_state(), lexicon);
        RunSummary summary;
        summary.note(session.state(), {});
        for (Playhead playhead(journal); !playhead.finished(session) && !stop.stop_requested();) {
            const Happenings happenings = playhead.step(session);
            summary.note(session.state(), happenings.events);
        }
        if (summary.score != journal.points || session.state().run.ticks != journal.ticks) {
            return refuse(ReplayError{
                ReplayError::Kind::WrongScore,
                fmt::format("the replay has been altered: it claims {} points in {} ticks, but its moves "
                            "give {} in {}",
                            journal.points, journal.ticks, summary.score, session.state().run.ticks)});
        }
        return summary;
    });
}

}  // namespace parlor::wordmonger
