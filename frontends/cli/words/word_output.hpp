#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "cli/words/run.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger::cli {

/// Prints the words with these tiles one to a line, with their accents and in alphabetical order.
inline void print_words(std::vector<std::string> words, const Context& context) {
    std::ranges::sort(words, alphabetically_before);
    for (const std::string& word : words) {
        context.out << context.dictionary.spell(word) << '\n';
    }
}

}  // namespace parlor::wordmonger::cli
