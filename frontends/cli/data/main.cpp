#include <csignal>
#include <iostream>

#include "cli/data/run.hpp"

int main(int argc, char** argv) {
    // A limit on the size of files is then reported as a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    std::ios::sync_with_stdio(false);
    return parlor::data::cli::run({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr});
}
