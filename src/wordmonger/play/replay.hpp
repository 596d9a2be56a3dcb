#pragma once

#include <iosfwd>
#include <stop_token>

#include "wordmonger/play/run_summary.hpp"
#include "wordmonger/play/session.hpp"

namespace parlor::wordmonger {

/// Takes a session through a journal. The session must start from the journal's `first_state`.
class Playhead {
public:
    explicit Playhead(Journal journal) : journal_(std::move(journal)) {}

    const Journal& journal() const { return journal_; }
    bool finished(const Session& session) const;

    /// The command that `step` will give, or nothing if it will let a tick pass.
    std::optional<Command> due(const Session& session) const;

    /// Gives the command that is due, or else lets one tick pass.
    Happenings step(Session& session);

private:
    bool in_lessons() const { return next_ < journal_.lesson_commands.value_or(0); }

    Journal journal_;
    int next_ = 0;
};

/// Why a replay cannot be trusted. An interface translates `kind`; `message` is English.
struct ReplayError {
    enum class Kind { Unreadable, TooLarge, OtherRules, OtherLexicon, WrongScore };

    Kind kind = Kind::Unreadable;
    std::string message;
};

/// Reads a replay file, but never more than the limit.
Result<Journal, ReplayError> read_replay(std::istream& in);

/// Whether this program would play the journal as it was played.
Result<void, ReplayError> check_origin(const Journal& journal, const Lexicon& lexicon);

/// Plays the whole journal again, and fails unless that gives the score that it claims. Once `stop` is
/// requested, its answer means nothing.
Result<RunSummary, ReplayError> check_replay(const Journal& journal, const Lexicon& lexicon,
                                             const std::stop_token& stop = {});

}  // namespace parlor::wordmonger
