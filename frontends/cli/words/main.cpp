#include <iostream>

#include "cli/words/run.hpp"
#include "wordmonger/lexicon/english.hpp"

int main(int argc, char** argv) {
    using namespace parlor::wordmonger;
    std::ios::sync_with_stdio(false);
    return cli::run({argv + 1, argv + argc},
                    {english_lexicon(), english_dictionary(), std::cin, std::cout, std::cerr});
}
