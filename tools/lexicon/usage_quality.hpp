#pragma once

#include <string_view>

#include "wordmonger/lexicon/language.hpp"
#include "wordmonger/lexicon/pack.hpp"

// A word's usage is ten times the logarithm of its uses in a billion words: 64 for *from*, 32 for *zebra*.
namespace parlor::wordmonger {

inline constexpr int highest_usage = 90;

/// The least usage at which a word is worth no more than ×2.
inline constexpr int everyday_usage = 34;

/// The quality of the word with these tiles, from 10 for the commonest to 50 for the rarest.
int quality_from_usage(std::string_view word, int usage, WordLanguage language);

/// A word and its plural will share one quality, so an uncommon word is rated a little rarer if its plural
/// is.
void lean_towards_plurals(WordTable& words);

/// The SCOWL size of English words that are about as well known.
int size_from_usage(int usage);

}  // namespace parlor::wordmonger
