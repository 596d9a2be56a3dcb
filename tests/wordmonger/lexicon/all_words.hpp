#pragma once

#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

inline void for_each_word(const Lexicon& lexicon,
                          const std::function<void(std::string_view, WordInfo)>& visit) {
    LetterCounts plenty;
    plenty.fill(longest_word);
    lexicon.for_each_spellable(plenty, [&](std::string_view word, WordInfo info) {
        visit(word, info);
        return true;
    });
}

}  // namespace parlor::wordmonger
