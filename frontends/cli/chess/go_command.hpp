#pragma once

#include <optional>
#include <vector>

#include "base/result.hpp"
#include "chess/engine/search.hpp"
#include "cli/chess/words.hpp"

namespace parlor::chess {

struct GoCommand {
    SearchLimits limits;  ///< its time is the least of "movetime" and the mover's share of the clock
    std::optional<int> mate_moves;
    std::optional<int> perft_depth;
    bool predict = false;
    bool infinite = false;
    bool ponder = false;
    bool refused = false;         ///< a perft with no usable depth: there is nothing to run
    std::vector<Error> problems;  ///< parts that were left out; a GUI still needs its move

    bool has_limit() const { return limits.depth || limits.nodes || limits.time || mate_moves; }
};

/// Reads what follows "go". Unknown words are skipped, as UCI asks.
GoCommand parse_go_command(Words words, const Position& position);

}  // namespace parlor::chess
