#pragma once

#include <cstdint>

#include "base/result.hpp"
#include "wordmonger/play/players/simulated_player.hpp"
#include "wordmonger/play/replays/replay.hpp"
#include "wordmonger/play/run_summary.hpp"

namespace parlor::wordmonger {

struct SimulatedRun {
    RunSummary summary;
    Replay replay;
    State last_state;
};

/// Has the player play the run that `opening` begins to its end. `luck` makes the player's own choices. Fails
/// if the run is still going after a day of play.
Result<SimulatedRun> simulate_from(Replay opening, PlayerKind kind, Random luck, const Lexicon& lexicon);

/// The same for the classic run with this seed. The first edition of the lexicon is played under the first
/// rules, as it was in 0.1.0.
Result<SimulatedRun> simulate_run(PlayerKind kind, std::uint64_t seed, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
