#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace parlor::chess {

/// All of `parlor-chess`, given the arguments after its name. Returns the exit status.
int run_command_line(std::vector<std::string> arguments, std::istream& in, std::ostream& out,
                     std::ostream& err, bool err_is_terminal = false);

}  // namespace parlor::chess
