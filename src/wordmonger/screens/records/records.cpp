#include "wordmonger/screens/records/records.hpp"

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/saves/collections.hpp"
#include "wordmonger/saves/feats.hpp"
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
      modes_{load(Mode::Classic), load(Mode::Daily), load(Mode::Relaxed), load(Mode::Journey),
             load(Mode::Challenge)} {}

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
    return {state.on_journey() ? state.variant.terms->board : state.level, state.run.points,
            state.mode == Mode::Daily ? daily_log_.date_of(state) : std::nullopt};
}

std::optional<Session> Records::new_run(Mode mode) {
    const Moment now = this_moment(context_.host);
    if (mode == Mode::Daily) {
        if (daily_log_.tried(now.date())) {
            return std::nullopt;
        }
        settle_word_language(context_);
        context_.store.commit(daily_log_.begin(now));
    }
    const bool tutorial = mode == Mode::Classic && context_.settings.get(tutorial_switch);
    const bool for_family = mode != Mode::Daily && context_.settings.get(family_switch);
    const Lexicon& lexicon = latest_edition(language_).lexicon(for_family);
    Replay opening =
        Replay::begin(mode, mode == Mode::Daily ? daily_seed(now.date()) : next_seed_(), tutorial, lexicon);
    opening.variant.brisk = mode == Mode::Classic && !tutorial && context_.settings.get(brisk_switch);
    return begin(opening, lexicon);
}

Session Records::begin(const Replay& opening, const Lexicon& lexicon) {
    settle_word_language(context_);
    retire(opening.mode);
    Session session = start_session(opening, lexicon);
    if (opening.mode == Mode::Challenge) {
        session.leave_tutorial();
    }
    of(opening.mode).load_error.reset();
    checkpoint(session);
    return session;
}

void Records::retire(Mode mode) {
    const auto saved = in_progress(mode) ? saved_run(mode) : std::nullopt;
    if (!saved || saved->state.run.words + saved->state.run.slides == 0) {
        return;
    }
    // Ending a run looks no word up, so a browser need not fetch an older edition for it.
    const Edition& edition = saved->edition().is_at_hand() ? saved->edition() : latest_edition(language_);
    Session session(saved->state, edition.lexicon(), saved->replay);
    session.leave_tutorial();
    note(session, session.play(EndRun{}).events);
    checkpoint(session);
}

int Records::vocabulary() const {
    return static_cast<int>(context_.store.count(collection_in(language_, words_collection)));
}

std::optional<SavedRun> Records::saved_run(Mode mode) {
    return load_autosave(context_.store, mode, language_).value_or(std::nullopt);
}

void Records::note(const Session& session, const Events& events) {
    if (!events.empty()) {
        const std::string date = date_text(this_moment(context_.host).date());
        book_.note(events, session.state(), date);
        Marks all = marks();
        note_feats(all, events, session.state(), date);
    }
}

void Records::enter_result(const State& finished) {
    if (finished.mode == Mode::Journey) {
        journey().note(finished);
    } else if (finished.mode != Mode::Challenge) {
        scores(finished.mode).add(finished);
    } else if (const auto day = past_day_of(finished, this_moment(context_.host).date())) {
        marks().raise(feat::late_score_on + date_text(*day), {finished.run.points});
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
        context_.store.commit(daily_log_.note(state, session.replay().lexicon_edition > 0
                                                         ? session.replay().lexicon_edition
                                                         : session.lexicon().edition()));
        last_daily_played_ = daily_log_.date_of(state);
    }
    if (state.over) {
        mode.progress.reset();
        enter_result(state);
    } else {
        mode.progress = progress_of(state);
    }
}

}  // namespace parlor::wordmonger
