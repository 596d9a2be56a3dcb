#pragma once

#include <cstdint>

#include "base/result.hpp"
#include "wordmonger/play/replay.hpp"
#include "wordmonger/play/run_summary.hpp"
#include "wordmonger/play/simulated_player.hpp"

namespace parlor::wordmonger {

struct SimulatedRun {
    RunSummary summary;
    Replay replay;
};

/// Has the player play the run with this seed to its end. Fails if it is still going after a day of play.
Result<SimulatedRun> simulate_run(PlayerKind kind, std::uint64_t seed, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
