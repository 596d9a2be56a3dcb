#include <iostream>

#include "cli/chess/command_line.hpp"
#include "native/posix/system.hpp"

int main(int argc, char** argv) {
    return parlor::chess::run_command_line({argv + 1, argv + argc}, std::cin, std::cout, std::cerr,
                                           parlor::posix::errors_go_to_a_terminal());
}
