#pragma once

#include <span>

#include "wordmonger/lexicon/dictionary.hpp"
#include "wordmonger/lexicon/packed_lexicon.hpp"

namespace parlor::wordmonger {

/// Edition 1 is that of release 0.1.0, and has only English.
inline constexpr int latest_edition_number = 2;

/// A released lexicon. Its words never change and it stays in the program, so that its replays still play.
struct Edition {
    WordLanguage language;
    int number;

    /// Whether it can be played now. Only a browser can lack it, and asking has it fetched.
    bool is_at_hand() const;

    /// Each throws unless the edition is at hand. The first call validates it.
    const PackedLexicon& lexicon() const;
    const Lexicon& lexicon(bool for_family) const;

    /// It defines nothing until a browser has fetched it.
    Dictionary dictionary() const;
};

std::span<const Edition> editions();

/// Null if this release has no such edition.
const Edition* find_edition(int number, WordLanguage language = WordLanguage::English);

/// The one that new runs use.
const Edition& latest_edition(WordLanguage language);

}  // namespace parlor::wordmonger
