#include "chess/ui/saved_match.hpp"

#include <utility>

#include "chess/saves/autosave.hpp"
#include "chess/saves/results.hpp"

namespace parlor::chess {

SavedMatch::SavedMatch(storage::Store& store, Mode mode) : store_(store), mode_(mode) {
    const auto loaded = load_autosave(store_, mode_);
    unreadable_ = !loaded;
    if (loaded && *loaded) {
        show(**loaded);
    }
}

void SavedMatch::keep(const Match& match) {
    setAsideIfUnreadable();
    store_.commit(progress_changes(store_, match, current_time()));
    show(match);
}

void SavedMatch::discard() {
    setAsideIfUnreadable();
    store_.erase(autosave_key(mode_));
    exists_ = false;
    emit changed();
}

bool SavedMatch::setAsideIfUnreadable() {
    if (unreadable_) {
        store_.set_aside(autosave_key(mode_));
    }
    return std::exchange(unreadable_, false);
}

void SavedMatch::show(const Match& match) {
    match_ = match;
    exists_ = !match.outcome();
    board_.show(match.game());
    emit changed();
}

}  // namespace parlor::chess
