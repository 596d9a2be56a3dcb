#pragma once

// Finished matches that no result holds, such as those between two players.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "chess/saves/match_json.hpp"
#include "store/store.hpp"

namespace parlor::chess {

/// Call it once, as a match ends and after any result is stored. One without moves is not kept.
void remember_game(storage::Store& store, const Match& match, Timestamp time);

/// The ids of finished matches against the computer that have no result, such as those played on from a
/// position. Each stays until it is released, so that practice can learn from it.
std::vector<std::uint64_t> held_matches(const storage::Store& store);
Result<Match> load_held_match(const storage::Store& store, std::uint64_t id);
/// One that cannot be read is set aside.
void release_match(storage::Store& store, std::uint64_t id);

}  // namespace parlor::chess
