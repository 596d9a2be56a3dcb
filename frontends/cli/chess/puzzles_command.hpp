#pragma once

#include <iosfwd>
#include <string>

namespace parlor::chess {

/// Prints the built-in puzzles. Returns the exit status.
int run_puzzles_command(std::ostream& out, std::ostream& err);

/// Prints a file in the form of Lichess's puzzles again, with each one's themes and rating worked out afresh.
/// Returns the exit status.
int run_tag_command(const std::string& path, std::istream& in, std::ostream& out, std::ostream& err);

}  // namespace parlor::chess
