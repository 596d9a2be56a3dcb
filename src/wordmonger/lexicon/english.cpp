#include "wordmonger/lexicon/english.hpp"

namespace parlor::wordmonger {

const PackedLexicon& english_lexicon() {
    // Only a damaged executable can make this throw.
    static const PackedLexicon lexicon = PackedLexicon::load(english_lexicon_bytes(), /*edition=*/1).value();
    return lexicon;
}

Dictionary english_dictionary() {
    return Dictionary(english_dictionary_bytes());
}

}  // namespace parlor::wordmonger
