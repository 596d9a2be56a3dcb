#include "wordmonger/screens/records/records.hpp"

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/load_value.hpp"
#include "wordmonger/screens/records/calendar.hpp"
#include "wordmonger/screens/records/word_options.hpp"

namespace parlor::wordmonger {

Records::Records(ui::Context& context, WordLanguage language, std::function<std::uint64_t()> next_seed)
    : context_(context),
      language_(language),
      next_seed_(std::move(next_seed)),
      daily_log_(context.store, language),
      book_(context.store, language),
      modes_{load(Mode::Classic), load(Mode::Daily), load(Mode::Relaxed)} {}

/// Reads only the run's state, so that starting the program waits for neither a replay nor the lexicon.
Records::ModeRecords Records::load(Mode mode) const {
    ModeRecords loaded{.scores = HighScores(context_, mode, language_)};
    const auto state = load_value<State>(context_.store, mode_key(run_collection, mode, language_), decode);
    if (!state) {
        loaded.load_error = state.error();
    } else if (*state) {
        loaded.progress = progress_of(**state);
    }
    return loaded;
}

RunProgress Records::progress_of(const State& state) const {
    return {state.level, state.run.points,
            state.mode == Mode::Daily ? daily_log_.date_of(state) : std::nullopt};
}

std::optional<Session> Records::new_run(Mode mode) {
    // Or a new player would from now on pass for one who played before there was a choice.
    choose_word_language(context_, chosen_word_language(context_));
    const Moment now = this_moment(context_.host);
    if (mode == Mode::Daily) {
        if (daily_log_.tried(now.date())) {
            return std::nullopt;
        }
        context_.store.commit(daily_log_.begin(now));
    }
    const bool tutorial = mode == Mode::Classic && context_.settings.get(tutorial_switch);
    const bool for_family = mode != Mode::Daily && context_.settings.get(family_switch);
    Session session = start_session(mode, mode == Mode::Daily ? daily_seed(now.date()) : next_seed_(),
                                    tutorial, latest_edition(language_).lexicon(for_family));
    of(mode).load_error.reset();
    checkpoint(session);
    return session;
}

std::optional<SavedRun> Records::saved_run(Mode mode) {
    return load_autosave(context_.store, mode, language_).value_or(std::nullopt);
}

void Records::note(const Session& session, const Events& events) {
    if (!events.empty()) {
        book_.note(events, session.state(), date_text(this_moment(context_.host).date()));
    }
}

void Records::checkpoint(const Session& session) {
    const State& state = session.state();
    ModeRecords& mode = of(state.mode);
    if (state.over && !mode.progress) {
        return;
    }
    context_.store.commit(autosave_changes(session));
    context_.store.commit(book_.take_changes());
    if (state.mode == Mode::Daily) {
        context_.store.commit(daily_log_.note(state, session.lexicon().edition()));
        last_daily_played_ = daily_log_.date_of(state);
    }
    if (state.over) {
        mode.progress.reset();
        mode.scores.add(state);
    } else {
        mode.progress = progress_of(state);
    }
}

}  // namespace parlor::wordmonger
