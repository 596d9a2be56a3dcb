#pragma once

#include <iosfwd>
#include <string>

namespace parlor::chess {

/// Prints the app's hint for a position as a JSON line. `fen` is "-" for the first line of `in`. Returns the
/// exit status.
int run_hint_command(std::string fen, std::istream& in, std::ostream& out, std::ostream& err);

}  // namespace parlor::chess
