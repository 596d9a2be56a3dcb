#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "wordmonger/play/gestures/gesture_recognizer.hpp"
#include "wordmonger/play/own_words.hpp"
#include "wordmonger/play/replays/replay.hpp"
#include "wordmonger/play/tutorial.hpp"
#include "wordmonger/rules/step.hpp"

namespace parlor::wordmonger {

/// After a stall, at most this much time is made up, so that no fuse burns down unseen.
inline constexpr int most_catch_up_ticks = 15;

/// All that happened during one call to a `Session`.
struct Happenings {
    std::vector<GestureEvent> gestures;
    Events events;
    /// The commands obeyed. With the seed, a run's commands reproduce it.
    std::vector<TimedCommand> commands;
};

/// The selected letters, as shown above the board.
struct CurrentWord {
    std::string letters;
    /// Present once the letters are a word.
    std::optional<WordScore> score;

    bool operator==(const CurrentWord&) const = default;
};

/// A run being played: what a front end drives. It has no clock, so to pause is to stop advancing it.
///
/// A command is obeyed the moment that its gesture ends, as part of the tick under way. So none waits or is
/// dropped, and a second gesture within the same tick acts on the board that the first one left.
class Session {
public:
    /// `lexicon` must outlive the session. `replay` is what led to `state`, and is kept up from there.
    Session(State state, const Lexicon& lexicon, Replay replay = {});

    /// Input is ignored once the run is over.
    Happenings handle(const Input& input);

    /// Gives a command without a gesture.
    Happenings play(const Command& command);

    /// Lets up to `ticks` pass. Stops early when a level or the run ends, so that a dialog can open.
    Happenings advance(int ticks);

    /// Advances by the whole ticks in `elapsed`, at most `most_catch_up_ticks`, and keeps the remainder.
    Happenings advance_by(std::chrono::nanoseconds elapsed);

    /// While there is a lesson, only its gesture is obeyed and the rules' time stands still.
    const std::optional<Lesson>& lesson() const { return lesson_; }
    void leave_tutorial();

    /// Whether `Undo` has a word or a slide of this level to take back. Only a run without a clock has any.
    bool can_undo() const { return !past_.empty() && !state_.over; }

    /// Words that a relaxed run takes from now on, beside the lexicon's.
    void set_own_words(WordSet words);

    const State& state() const { return state_; }
    const Replay& replay() const { return replay_; }
    const Lexicon& lexicon() const { return *lexicon_; }
    GestureView view() const { return recognizer_.view(state_.board); }
    CurrentWord current_word() const;

private:
    WithOwnWords playable_words() const { return {*lexicon_, own_words_}; }
    Command marked_if_own(Command command) const;
    bool lesson_ignores(const Input& input) const;
    void take(const Recognized& recognized, bool by_key, Happenings& happenings);
    void obey_and_remember(const Command& command, Happenings& happenings);
    void undo(Happenings& happenings);
    void look_for_lesson();
    void adopt(Outcome outcome, Happenings& happenings);

    State state_;
    /// The states before the latest moves, oldest first. They are not saved.
    std::deque<State> past_;
    const Lexicon* lexicon_;
    WordSet own_words_;
    Replay replay_;
    GestureRecognizer recognizer_;
    std::optional<Lesson> lesson_;
    std::chrono::nanoseconds unspent_{0};
};

/// The run that `opening` begins, which must have no commands yet. `lexicon` must be the one that it names.
Session start_session(const Replay& opening, const Lexicon& lexicon);

/// A new run, which records its replay. `lexicon` and `rules` must outlive it.
Session start_session(Mode mode, std::uint64_t seed, bool tutorial, const Lexicon& lexicon,
                      const Rules& rules = latest_rules());

}  // namespace parlor::wordmonger
