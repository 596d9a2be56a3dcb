#pragma once

// Holds Parlor's review against a stronger engine's opinion of the same moves.

#include <iosfwd>
#include <string>

#include "chess/coach/analysis.hpp"
#include "native/threads/system_workers.hpp"
#include "tools/chess/engine_match.hpp"

namespace parlor::chess::tools {

struct ReviewCheck {
    std::string games_file;  ///< PGN
    /// If there is no such file, this many games between the four weakest levels are played into it.
    int games_to_play = 20;
    /// If not 0, the hint before every so many moves is checked, in place of the review.
    int hint_every = 0;
    std::string cache_file;  ///< the judge's scores, read and added to; may be empty
    coach::Effort effort{.workers = system_workers()};
};

/// Prints each disagreement, then the figures, and says whether they meet the aims in
/// docs/development/figures.md.
Result<bool> check_review(const Contestant& judge, const ReviewCheck& check, std::ostream& out);

}  // namespace parlor::chess::tools
