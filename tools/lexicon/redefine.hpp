#pragma once

#include "tools/lexicon/english_lists.hpp"
#include "tools/lexicon/wordnet.hpp"

namespace parlor::wordmonger {

/// The definitions of `words` in edition 2: those in `lists` for each word or its base, or else the
/// `earlier`.
DefinitionTable redefine(const ScowlSizes& words, const DefinitionTable& earlier, const EnglishLists& lists,
                         const WordNet& wordnet);

}  // namespace parlor::wordmonger
