#pragma once

#include "base/result.hpp"
#include "tools/lexicon/compiled_words.hpp"
#include "tools/lexicon/scowl.hpp"
#include "tools/lexicon/word_lists.hpp"
#include "tools/lexicon/wordnet.hpp"

namespace parlor::wordmonger {

/// WordNet lacks many of the blocked words, so their forms come from the spelling rules alone.
WordSet with_inflections(const WordSet& words);

/// Whether `word` or one of its `headwords` is blocked, or has a sense that WordNet labels offensive.
bool may_offend(const std::string& word, const std::vector<const Headword*>& headwords,
                const WordSet& blocked);

/// Chooses, rates and defines the words of edition 1. Fails, naming them all, if any bonus words are not
/// suggestible base forms of four letters or more.
Result<CompiledWords> compile_words(const Scowl& scowl, const WordNet& wordnet, const WordLists& lists);

}  // namespace parlor::wordmonger
