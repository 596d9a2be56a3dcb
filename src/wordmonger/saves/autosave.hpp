#pragma once

// Each mode of each language keeps its run in progress with that run's replay so far, and the replay of its
// last finished run. A loader sets a damaged value aside, and leaves one from a newer release where it is.

#include <optional>

#include "store/store.hpp"
#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/play/session.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::wordmonger {

/// The changes that keep a run. Once it is over they drop its autosave, and make its replay the last one.
/// Whatever else must last with it can join the same transaction.
storage::Changes autosave_changes(const Session& session);

struct SavedRun {
    State state;
    Replay replay;

    /// The one that it began with. If its replay is lost, the run goes on with the latest, and cannot be
    /// played back.
    const Edition& edition() const;

    /// The edition must be at hand.
    Session resume() const;
};

/// The run in progress, if any.
Result<std::optional<SavedRun>, LoadError> load_autosave(storage::Store& store, Mode mode,
                                                         WordLanguage language = WordLanguage::English);

Result<std::optional<Replay>, LoadError> load_last_replay(storage::Store& store, Mode mode,
                                                          WordLanguage language = WordLanguage::English);

}  // namespace parlor::wordmonger
