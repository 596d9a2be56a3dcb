#pragma once

#include <iosfwd>

#include "chess/coach/analysis.hpp"
#include "cli/chess/game_file.hpp"
#include "native/threads/system_workers.hpp"

namespace parlor::chess {

struct ReviewCommand {
    GameFile file;
    bool as_json = false;
    coach::Effort effort{.workers = system_workers()};
    bool show_progress = false;  ///< on `err`, which must then be a terminal
};

/// Prints each game's review as annotated PGN or as a JSON line. Returns the exit status.
int run_review_command(const ReviewCommand& command, std::istream& in, std::ostream& out, std::ostream& err);

}  // namespace parlor::chess
