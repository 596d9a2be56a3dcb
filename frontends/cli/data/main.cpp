#include <iostream>

#include "cli/data/run.hpp"
#include "native/posix/system.hpp"

int main(int argc, char** argv) {
    parlor::posix::survive_file_size_limit();
    std::ios::sync_with_stdio(false);
    return parlor::data::cli::run({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr});
}
