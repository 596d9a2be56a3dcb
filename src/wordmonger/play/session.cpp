#include "wordmonger/play/session.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "wordmonger/rules/journey/progress.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::chrono::nanoseconds tick_length =
    std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;

constexpr std::size_t most_undos = 200;

void note_gestures(const Recognized& recognized, Happenings& happenings) {
    std::ranges::copy(recognized.events, std::back_inserter(happenings.gestures));
}

}  // namespace

Session::Session(State state, const Lexicon& lexicon, Replay replay)
    : state_(std::move(state)), lexicon_(&lexicon), replay_(std::move(replay)) {
    look_for_lesson();
}

Happenings Session::handle(const Input& input) {
    Happenings happenings;
    if (!state_.over && !lesson_ignores(input)) {
        const bool by_key = std::holds_alternative<KeyPress>(input);
        take(recognizer_.handle(input, state_.board, playable_words()), by_key, happenings);
    }
    return happenings;
}

Happenings Session::play(const Command& command) {
    Happenings happenings;
    if (!state_.over) {
        take({{}, command}, true, happenings);
    }
    return happenings;
}

Happenings Session::advance(int ticks) {
    Happenings happenings;
    const int level = state_.level;
    for (int tick = 0; tick < ticks && !state_.over && state_.level == level; ++tick) {
        if (!lesson_) {
            adopt(step(std::move(state_), {}, *lexicon_), happenings);
        }
        note_gestures(recognizer_.tick(), happenings);
    }
    return happenings;
}

Happenings Session::advance_by(std::chrono::nanoseconds elapsed) {
    unspent_ += std::clamp(elapsed, std::chrono::nanoseconds(0), most_catch_up_ticks * tick_length);
    const auto ticks = static_cast<int>(unspent_ / tick_length);
    unspent_ %= tick_length;
    return advance(ticks);
}

CurrentWord Session::current_word() const {
    const std::vector<Cell> cells = view().selected;
    CurrentWord current{state_.board.spell(cells), std::nullopt};
    if (!cells.empty()) {
        if (const auto scored = score_word(state_, cells.front(), cells.back(), playable_words())) {
            current.score = scored->score;
        }
    }
    return current;
}

void Session::leave_tutorial() {
    if (std::exchange(lesson_, std::nullopt)) {
        state_ = wordmonger::leave_tutorial(std::move(state_));
    }
}

void Session::set_own_words(WordSet words) {
    if (state_.is_relaxed()) {
        own_words_ = std::move(words);
    }
}

Command Session::marked_if_own(Command command) const {
    if (auto* word = std::get_if<SubmitWord>(&command); word != nullptr && !own_words_.empty()) {
        const auto scored = score_word(state_, word->from, word->to, playable_words());
        word->own = scored && playable_words().is_own(scored->word);
    }
    return command;
}

bool Session::lesson_ignores(const Input& input) const {
    std::optional<Cell> pressed;
    if (const auto* down = std::get_if<PointerDown>(&input)) {
        pressed = cell_at(down->at);
    } else if (const auto* tap = std::get_if<Tap>(&input)) {
        pressed = tap->cell;
    }
    return lesson_ && pressed && !lesson_->allows_press(*pressed);
}

void Session::take(const Recognized& recognized, bool by_key, Happenings& happenings) {
    note_gestures(recognized, happenings);
    if (!recognized.command) {
        return;
    }
    Command command = marked_if_own(*recognized.command);
    // A lesson's slide may pass over letters that happen to be a word.
    if (lesson_ && lesson_->topic == Lesson::Topic::Slide &&
        command == Command(SubmitWord{lesson_->from, lesson_->to})) {
        command = SlideTile{lesson_->from, lesson_->to};
    }
    if (lesson_ && !lesson_->accepts(command, by_key)) {
        look_for_lesson();
        return;
    }
    happenings.commands.push_back({state_.run.ticks, command});
    replay_.commands.push_back(happenings.commands.back());
    if (!lesson_) {
        obey_and_remember(command, happenings);
        return;
    }
    replay_.lesson_commands = replay_.lesson_commands.value_or(0) + 1;
    adopt(obey_in_tutorial(std::move(state_), command, *lexicon_), happenings);
    look_for_lesson();
}

void Session::obey_and_remember(const Command& command, Happenings& happenings) {
    if (std::holds_alternative<Undo>(command)) {
        undo(happenings);
        return;
    }
    Outcome outcome = obey(state_, command, *lexicon_);
    const bool moved =
        outcome.state.run.words != state_.run.words || outcome.state.run.slides != state_.run.slides;
    if (moved && state_.tuning().may_undo && !is_timed(state_)) {
        past_.push_back(state_);
        if (past_.size() > most_undos) {
            past_.pop_front();
        }
    }
    adopt(std::move(outcome), happenings);
}

/// The time that has passed stays passed.
void Session::undo(Happenings& happenings) {
    if (can_undo()) {
        State earlier = std::move(past_.back());
        past_.pop_back();
        earlier.run.ticks = state_.run.ticks;
        earlier.this_level.ticks = state_.this_level.ticks;
        adopt({std::move(earlier), {Undone{}}}, happenings);
    }
}

/// The keyboard's cursor goes to where the lesson starts.
void Session::look_for_lesson() {
    lesson_ = lesson_at(state_, *lexicon_);
    if (lesson_ && !lesson_->cells().empty()) {
        recognizer_.place_cursor(lesson_->from);
    }
}

void Session::adopt(Outcome outcome, Happenings& happenings) {
    state_ = std::move(outcome.state);
    if (!past_.empty() && past_.back().level != state_.level) {
        past_.clear();
    }
    replay_.ticks = state_.run.ticks;
    replay_.points = state_.run.points;
    std::ranges::move(outcome.events, std::back_inserter(happenings.events));
    note_gestures(
        state_.over ? recognizer_.handle(Cancel{}, state_.board, *lexicon_) : recognizer_.check(state_.board),
        happenings);
}

Session start_session(const Replay& opening, const Lexicon& lexicon) {
    return {opening.first_state(*find_rules(opening.rules_version)), lexicon, opening};
}

Session start_session(Mode mode, std::uint64_t seed, bool tutorial, const Lexicon& lexicon,
                      const Rules& rules) {
    const Replay replay = Replay::begin(mode, seed, tutorial, lexicon, rules);
    return {replay.first_state(rules), lexicon, replay};
}

}  // namespace parlor::wordmonger
