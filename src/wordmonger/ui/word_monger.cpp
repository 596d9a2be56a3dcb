#include "wordmonger/ui/word_monger.hpp"

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/save.hpp"
#include "wordmonger/sound/cue_table.hpp"

namespace parlor::wordmonger {
namespace {

constexpr const char* classic_mode = "classic";

storage::Key autosave_key() {
    return {"wordmonger.autosaves", classic_mode};
}

}  // namespace

WordMonger::WordMonger(const Services& services)
    : services_(services), scores_(services.store, services.settings, classic_mode) {
    const auto text = services_.store.get(autosave_key());
    if (!text) {
        return;
    }
    if (auto state = decode(*text)) {
        saved_ = std::move(*state);
    } else {
        load_error_ = QString::fromStdString(state.error().message);
        services_.store.set_aside(autosave_key());
    }
}

Run* WordMonger::newRun() {
    load_error_.clear();
    const std::uint64_t seed = services_.seeds.next();
    return open(services_.settings.tutorial() ? tutorial_start(seed) : start_run(seed).state);
}

Run* WordMonger::savedRun() {
    return saved_ ? open(*saved_) : nullptr;
}

Run* WordMonger::open(State state) {
    auto* run = new Run(Session(std::move(state), english_lexicon()));
    connect(run, &Run::checkpoint, this, [this, run] {
        const State& reached = run->session().state();
        if (reached.over) {
            // A result is recorded once, whatever the run does afterwards.
            disconnect(run, &Run::checkpoint, this, nullptr);
        }
        save(reached);
    });
    connect(run, &Run::lessonChanged, this, [this, run] {
        if (run->lesson() == Run::NoLesson) {
            services_.settings.setTutorial(false);
        }
    });
    connect(run, &Run::happened, this, [this](const Happenings& happenings) {
        for (const auto& [cue, delay_ms, semitones] : cues_for(happenings)) {
            services_.sound.play(recipe(cue), std::chrono::milliseconds(delay_ms), semitones);
        }
    });
    connect(&services_.lifecycle, &Lifecycle::interrupted, run, &Run::pause);
    return run;
}

void WordMonger::save(const State& state) {
    if (state.over) {
        saved_.reset();
        scores_.record(state, {{autosave_key(), std::nullopt}});
    } else {
        saved_ = state;
        services_.store.put(autosave_key(), encode(state));
    }
    emit savedChanged();
}

}  // namespace parlor::wordmonger
