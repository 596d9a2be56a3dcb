#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/chess/command_line.hpp"

namespace parlor::chess::test {

struct Transcript {
    int status;
    std::string out;
    std::string err;
};

inline Transcript run_program(const std::vector<std::string>& arguments, const std::string& input = "") {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = run_command_line(arguments, in, out, err);
    return {status, out.str(), err.str()};
}

}  // namespace parlor::chess::test
