#include "wordmonger/ui/play_mode.hpp"

#include <QDate>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::wordmonger {
namespace {

constexpr const char* autosaves = "wordmonger.autosaves";
constexpr const char* journals_in_progress = "wordmonger.journals";
constexpr const char* finished_journals = "wordmonger.replays";

std::optional<Journal> journal_at(const storage::Store& store, const storage::Key& key) {
    auto journal = decode_journal(store.get(key).value_or(""));
    return journal ? std::optional(std::move(*journal)) : std::nullopt;
}

}  // namespace

PlayMode::PlayMode(Mode mode, Services& services)
    : mode_(mode), services_(services), scores_(services.store, services.settings, std::string(name(mode))) {
    const auto text = services_.store.get(key_in(autosaves));
    if (!text) {
        return;
    }
    if (auto state = decode(*text)) {
        saved_ = std::move(*state);
    } else {
        load_error_ = QString::fromStdString(state.error().message);
        services_.store.set_aside(key_in(autosaves));
    }
}

Run* PlayMode::newRun() {
    return start(services_.seeds.next(), mode_ == Mode::Classic && services_.settings.tutorial());
}

Run* PlayMode::savedRun() {
    // Without its journal a run goes on all the same; it only cannot be replayed.
    return saved_
               ? open(*saved_, journal_at(services_.store, key_in(journals_in_progress)).value_or(Journal{}))
               : nullptr;
}

std::optional<Journal> PlayMode::last_journal() const {
    return journal_at(services_.store, key_in(finished_journals));
}

Run* PlayMode::start(std::uint64_t seed, bool tutorial) {
    load_error_.clear();
    const Journal journal = Journal::begin(mode_, seed, tutorial, english_lexicon());
    Run* run = open(journal.first_state(), journal);
    save(run->session());
    return run;
}

Run* PlayMode::open(State state, Journal journal) {
    auto* run = new Run(Session(std::move(state), english_lexicon(), std::move(journal)));
    connect(run, &Run::checkpoint, this, [this, run] {
        if (run->session().state().over) {
            // A result is recorded once, whatever the run does afterwards.
            disconnect(run, &Run::checkpoint, this, nullptr);
        }
        save(run->session());
    });
    connect(run, &Run::happened, this, [this, run](const Happenings& happenings) {
        if (!happenings.events.empty()) {
            book_.note(happenings.events, run->session().state(),
                       QDate::currentDate().toString(Qt::ISODate).toStdString());
        }
    });
    emit opened(run);
    return run;
}

void PlayMode::save(const Session& session) {
    const State& state = session.state();
    storage::Changes changes = changes_with(state);
    changes.merge(book_.take_changes());
    if (state.over) {
        saved_.reset();
        changes[key_in(autosaves)] = std::nullopt;
        changes[key_in(journals_in_progress)] = std::nullopt;
        changes[key_in(finished_journals)] = encode_journal(session.journal());
        scores_.record(state, std::move(changes));
    } else {
        saved_ = state;
        changes[key_in(autosaves)] = encode(state);
        changes[key_in(journals_in_progress)] = encode_journal(session.journal());
        services_.store.commit(std::move(changes));
    }
    emit changed();
}

}  // namespace parlor::wordmonger
