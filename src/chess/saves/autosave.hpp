#pragma once

// Each mode has one autosave: the match in progress.

#include <optional>

#include "base/result.hpp"
#include "chess/play/match.hpp"
#include "chess/play/timestamp.hpp"
#include "store/store.hpp"

namespace parlor::chess {

storage::Key autosave_key(Mode mode);

/// The change that keeps `match`, or drops its autosave once it is over. Whatever else must last with it
/// can join the same transaction.
storage::Changes autosave_changes(const Match& match, std::optional<Timestamp> time = {});

/// Nothing if no match is in progress, and an error if the autosave cannot be read.
Result<std::optional<Match>> load_autosave(const storage::Store& store, Mode mode);

}  // namespace parlor::chess
