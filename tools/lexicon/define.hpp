#pragma once

#include "tools/lexicon/scowl.hpp"
#include "tools/lexicon/wordnet.hpp"
#include "wordmonger/lexicon/dictionary.hpp"

namespace parlor::wordmonger {

/// Chooses one definition for each of `words` that has a sure one. The project's `own` come before WordNet's.
DefinitionTable compile_definitions(const ScowlSizes& words, const WordNet& wordnet,
                                    const DefinitionTable& own);

}  // namespace parlor::wordmonger
