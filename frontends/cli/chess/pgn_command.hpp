#pragma once

#include <iosfwd>
#include <string>

namespace parlor::chess {

struct PgnCommand {
    std::string file;  ///< "-" for standard input
    bool as_pgn = false;
};

/// Prints each game as a JSON line or as standard PGN. Returns the exit status.
int run_pgn_command(const PgnCommand& command, std::istream& in, std::ostream& out, std::ostream& err);

}  // namespace parlor::chess
