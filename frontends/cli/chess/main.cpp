#include <iostream>

#include <unistd.h>

#include "cli/chess/command_line.hpp"

int main(int argc, char** argv) {
    return parlor::chess::run_command_line({argv + 1, argv + argc}, std::cin, std::cout, std::cerr,
                                           isatty(STDERR_FILENO) == 1);
}
