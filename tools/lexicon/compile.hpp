#pragma once

#include "base/result.hpp"
#include "tools/lexicon/scowl.hpp"
#include "tools/lexicon/word_lists.hpp"
#include "tools/lexicon/wordnet.hpp"
#include "wordmonger/lexicon/pack.hpp"

namespace parlor::wordmonger {

struct CompiledWords {
    WordTable words;
    DefinitionTable definitions;
};

/// Chooses, rates and defines the game's words. Fails, naming them all, if any bonus words are not
/// suggestible base forms of four letters or more.
Result<CompiledWords> compile_words(const Scowl& scowl, const WordNet& wordnet, const WordLists& lists);

}  // namespace parlor::wordmonger
