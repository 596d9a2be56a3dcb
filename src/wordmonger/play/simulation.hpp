#pragma once

#include <cstdint>
#include <string>

#include "base/result.hpp"
#include "wordmonger/play/simulated_player.hpp"
#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// A run's result, and how often each hazard came.
struct RunSummary {
    int score = 0;
    int level = 0;
    int seconds = 0;
    int words = 0;
    int bombs = 0;
    int locks = 0;
    int rockets = 0;
    int eggs = 0;
    int rushes = 0;

    /// Takes in one tick of the run.
    void note(const Outcome& outcome);

    bool operator==(const RunSummary&) const = default;
};

/// One line of JSON, without a line break.
std::string json_line(const RunSummary& summary);

/// Has the player play the run with this seed to its end. Fails if it is still going after a day of play.
Result<RunSummary> simulate_run(PlayerKind kind, std::uint64_t seed, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
