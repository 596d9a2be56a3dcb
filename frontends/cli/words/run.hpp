#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "wordmonger/lexicon/dictionary.hpp"
#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger::cli {

/// What the commands work with, so that tests can pass their own. `--lang` and `--edition` replace the first
/// two.
struct Context {
    const Lexicon& lexicon;
    Dictionary dictionary;
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

/// Runs `parlor-words` on `arguments`, which leave out the program's name, and returns the exit status.
int run(const std::vector<std::string>& arguments, const Context& context);

}  // namespace parlor::wordmonger::cli
