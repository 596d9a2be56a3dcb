#pragma once

#include <string>
#include <vector>

#include "cli/data/commands.hpp"

namespace parlor::data::cli {

/// All of `parlor-data`. `arguments` leaves out the program's name. Returns the exit status.
int run(const std::vector<std::string>& arguments, const Streams& streams);

}  // namespace parlor::data::cli
