#pragma once

#include "tools/lexicon/compile.hpp"
#include "tools/lexicon/english_lists.hpp"

namespace parlor::wordmonger {

struct EnglishSources {
    const Scowl& scowl;
    const WordNet& wordnet;
    const WordLists& first_lists;
    const CompiledWords& first_edition;
    const EnglishLists& lists;
};

/// Edition 2: every word of edition 1 and the added ones, rated by usage and defined afresh. Fails on a word
/// whose usage is not listed.
Result<CompiledWords> compile_english(const EnglishSources& sources);

}  // namespace parlor::wordmonger
