#pragma once

#include "tools/lexicon/scowl.hpp"
#include "tools/lexicon/wordnet.hpp"
#include "wordmonger/lexicon/pack.hpp"

namespace parlor::wordmonger {

/// Adds definitions for the undefined `words` that un-, re-, -er, -ly or -ness makes of a well-known one, and
/// for their inflections. The `exceptions` only look so.
void derive_definitions(const ScowlSizes& words, const WordNet& wordnet, const WordSet& exceptions,
                        DefinitionTable& definitions);

}  // namespace parlor::wordmonger
