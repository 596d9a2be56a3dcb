#include "wordmonger/ui/word_monger.hpp"

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/save.hpp"

namespace parlor::wordmonger {
namespace {

storage::Key autosave_key() {
    return {"wordmonger.autosaves", "classic"};
}

}  // namespace

WordMonger::WordMonger(const Services& services) : services_(services) {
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
    return open(start_run(services_.seeds.next()).state);
}

Run* WordMonger::savedRun() {
    return saved_ ? open(*saved_) : nullptr;
}

Run* WordMonger::open(State state) {
    auto* run = new Run(Session(std::move(state), english_lexicon()));
    connect(run, &Run::checkpoint, this, [this, run] { save(run->session().state()); });
    connect(&services_.lifecycle, &Lifecycle::interrupted, run, &Run::pause);
    return run;
}

void WordMonger::save(const State& state) {
    if (state.over) {
        saved_.reset();
        services_.store.erase(autosave_key());
    } else {
        saved_ = state;
        services_.store.put(autosave_key(), encode(state));
    }
    emit savedChanged();
}

}  // namespace parlor::wordmonger
