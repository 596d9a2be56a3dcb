#pragma once

#include <iosfwd>

#include "cli/chess/game_file.hpp"

namespace parlor::chess {

struct PgnCommand {
    GameFile file;
    bool as_pgn = false;
};

/// Prints each game as a JSON line or as standard PGN. Returns the exit status.
int run_pgn_command(const PgnCommand& command, std::istream& in, std::ostream& out, std::ostream& err);

}  // namespace parlor::chess
