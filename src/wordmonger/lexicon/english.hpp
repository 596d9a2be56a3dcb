#pragma once

#include "wordmonger/lexicon/editions.hpp"

// The latest English words, which every build has at hand.
namespace parlor::wordmonger {

inline const PackedLexicon& english_lexicon() {
    return latest_edition(WordLanguage::English).lexicon();
}

inline Dictionary english_dictionary() {
    return latest_edition(WordLanguage::English).dictionary();
}

}  // namespace parlor::wordmonger
