#pragma once

#include <functional>

#include "base/result.hpp"
#include "wordmonger/lexicon/dictionary.hpp"
#include "wordmonger/lexicon/pack.hpp"

// What the making of every edition shares.
namespace parlor::wordmonger {

inline constexpr int largest_suggestible_size = 70;

struct CompiledWords {
    WordTable words;
    DefinitionTable definitions;
    WordSet bonus;
};

/// Adding an S takes no skill, so it never raises a word's quality.
void cap_added_s(WordTable& words);

/// Fails, naming them all, if any bonus words are not suggestible base forms of four letters or more.
Result<void> check_bonus_words(const CompiledWords& compiled,
                               const std::function<bool(const std::string&)>& is_base_form);

/// Says why each of `spellings` is refused, unless it is a word or has a reason already.
void explain_refusals(CompiledWords& compiled, const WordSet& spellings, Definition::Kind reason);

}  // namespace parlor::wordmonger
